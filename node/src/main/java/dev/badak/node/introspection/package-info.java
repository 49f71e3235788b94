/** What {@code util} and {@code assert} need to know about values and the call stack. */
@NullMarked
package dev.badak.node.introspection;

import org.jspecify.annotations.NullMarked;
