/** Temporal's values as text, in the formats of ISO 8601 and RFC 9557. */
@NullMarked
package dev.badak.stdlib.temporal.text;

import org.jspecify.annotations.NullMarked;
