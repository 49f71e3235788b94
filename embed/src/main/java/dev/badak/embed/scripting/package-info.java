/** Badak as an engine of {@code javax.script} (JSR-223). */
@NullMarked
package dev.badak.embed.scripting;

import org.jspecify.annotations.NullMarked;
