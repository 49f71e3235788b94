/** {@code Function}, its prototype, and the other constructors that compile text. */
@NullMarked
package dev.badak.stdlib.function;

import org.jspecify.annotations.NullMarked;
