/** {@code Iterator}: the prototype of all built-in iterators, and its helpers. */
@NullMarked
package dev.badak.stdlib.iterator;

import org.jspecify.annotations.NullMarked;
