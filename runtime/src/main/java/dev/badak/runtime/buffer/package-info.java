/** Blocks of bytes, and the objects that view them. */
@NullMarked
package dev.badak.runtime.buffer;

import org.jspecify.annotations.NullMarked;
