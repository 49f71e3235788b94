/** Watches the time and the allocation of running scripts. */
@NullMarked
package dev.badak.embed.limit;

import org.jspecify.annotations.NullMarked;
