/** Inline caches. They are plain data, which the interpreter runs and the compiler reads. */
@NullMarked
package dev.badak.interpreter.cache;

import org.jspecify.annotations.NullMarked;
