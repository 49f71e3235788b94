/**
 * {@code RegExp}: the objects, their prototype, and the operations that strings delegate to them.
 * Each operation has the specification's protocol of property reads, and a direct path for objects
 * on which no script could observe that protocol.
 */
@NullMarked
package dev.badak.stdlib.regexp;

import org.jspecify.annotations.NullMarked;
