/**
 * Objects with their hidden classes and elements, and the realm and agent they live in. These refer
 * to each other and to the conversions and errors, so they share one package.
 */
@NullMarked
package dev.badak.runtime.object;

import org.jspecify.annotations.NullMarked;
