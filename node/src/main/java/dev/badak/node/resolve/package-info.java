/** Which file a {@code require} or an {@code import} means. Nothing here loads or runs code. */
@NullMarked
package dev.badak.node.resolve;

import org.jspecify.annotations.NullMarked;
