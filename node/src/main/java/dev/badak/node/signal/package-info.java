/** Signals as events of {@code process}. */
@NullMarked
package dev.badak.node.signal;

import org.jspecify.annotations.NullMarked;
