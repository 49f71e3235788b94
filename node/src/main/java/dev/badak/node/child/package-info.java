/** Starting other programs, and waiting for them. */
@NullMarked
package dev.badak.node.child;

import org.jspecify.annotations.NullMarked;
