/** Intl.DateTimeFormat, Intl.RelativeTimeFormat and Intl.DurationFormat. */
@NullMarked
package dev.badak.stdlib.intl.time;

import org.jspecify.annotations.NullMarked;
