/** Deep equality and differences, for {@code assert} and {@code util}. */
@NullMarked
package dev.badak.node.compare;

import org.jspecify.annotations.NullMarked;
