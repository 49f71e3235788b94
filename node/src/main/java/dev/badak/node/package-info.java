/** The entry point of the {@code badak} command. */
@NullMarked
package dev.badak.node;

import org.jspecify.annotations.NullMarked;
