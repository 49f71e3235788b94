/** Puts the parser, the runtime, the built-ins and both tiers together as an engine. */
@NullMarked
package dev.badak.embed;

import org.jspecify.annotations.NullMarked;
