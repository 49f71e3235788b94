/** The error constructors and prototypes, and stack traces in V8's format. */
@NullMarked
package dev.badak.stdlib.error;

import org.jspecify.annotations.NullMarked;
