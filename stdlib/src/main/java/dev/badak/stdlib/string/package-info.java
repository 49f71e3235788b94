/**
 * {@code String}: its constructor, its iterator and the methods of its prototype, grouped by what
 * they do. Methods that may be called in a loop on a shrinking string read slices in place.
 */
@NullMarked
package dev.badak.stdlib.string;

import org.jspecify.annotations.NullMarked;
