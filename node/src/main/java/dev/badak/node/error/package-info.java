/** Node's errors: those with a {@code code}, those of system calls, and argument checks. */
@NullMarked
package dev.badak.node.error;

import org.jspecify.annotations.NullMarked;
