/** The event loop, its handles and the worker pool. They know nothing of JavaScript. */
@NullMarked
package dev.badak.runtime.loop;

import org.jspecify.annotations.NullMarked;
