/** The {@code console} object. */
@NullMarked
package dev.badak.node.console;

import org.jspecify.annotations.NullMarked;
