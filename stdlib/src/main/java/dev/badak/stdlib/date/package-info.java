/** Date: time values, the local time zone, and dates as text. */
@NullMarked
package dev.badak.stdlib.date;

import org.jspecify.annotations.NullMarked;
