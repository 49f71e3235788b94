/** The asynchronous context, as {@code async_hooks} sees it. */
@NullMarked
package dev.badak.node.context;

import org.jspecify.annotations.NullMarked;
