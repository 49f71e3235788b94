/** {@code Buffer}: a {@code Uint8Array} that converts to and from text. */
@NullMarked
package dev.badak.node.buffer;

import org.jspecify.annotations.NullMarked;
