/** Failures that any thread may raise, and the errors that scripts see for them. */
@NullMarked
package dev.badak.node.crypto.failure;

import org.jspecify.annotations.NullMarked;
