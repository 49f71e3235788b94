/** The primitive values that Java has no class for, and the rules of numbers and strings. */
@NullMarked
package dev.badak.runtime.value;

import org.jspecify.annotations.NullMarked;
