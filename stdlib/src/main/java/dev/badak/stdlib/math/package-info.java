/** The Math object. */
@NullMarked
package dev.badak.stdlib.math;

import org.jspecify.annotations.NullMarked;
