/** {@code Map} and {@code Set}, over a hash table that keeps the order of insertion. */
@NullMarked
package dev.badak.stdlib.collection;

import org.jspecify.annotations.NullMarked;
