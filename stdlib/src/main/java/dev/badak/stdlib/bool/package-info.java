/** {@code Boolean} and its prototype. */
@NullMarked
package dev.badak.stdlib.bool;

import org.jspecify.annotations.NullMarked;
