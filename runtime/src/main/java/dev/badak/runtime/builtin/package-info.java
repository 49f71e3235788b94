/** Functions that are written in Java. */
@NullMarked
package dev.badak.runtime.builtin;

import org.jspecify.annotations.NullMarked;
