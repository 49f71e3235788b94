/** Generators and async functions: what drives a frame that can be suspended. */
@NullMarked
package dev.badak.runtime.coroutine;

import org.jspecify.annotations.NullMarked;
