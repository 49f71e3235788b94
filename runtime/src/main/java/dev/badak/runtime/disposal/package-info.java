/** Explicit resource management, shared by {@code using} and the disposable stacks. */
@NullMarked
package dev.badak.runtime.disposal;

import org.jspecify.annotations.NullMarked;
