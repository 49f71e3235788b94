/** The asynchronous context, for {@code async_hooks} and for work on the pool. */
@NullMarked
package dev.badak.node.context;

import org.jspecify.annotations.NullMarked;
