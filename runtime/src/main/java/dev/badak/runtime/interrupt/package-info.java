/** Stopping a running script from another thread. */
@NullMarked
package dev.badak.runtime.interrupt;

import org.jspecify.annotations.NullMarked;
