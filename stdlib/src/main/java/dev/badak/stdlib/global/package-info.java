/** The functions of the global object. */
@NullMarked
package dev.badak.stdlib.global;

import org.jspecify.annotations.NullMarked;
