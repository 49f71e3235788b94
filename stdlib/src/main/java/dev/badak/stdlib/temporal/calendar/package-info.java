/** The calendars: how each divides days into months, years and eras. */
@NullMarked
package dev.badak.stdlib.temporal.calendar;

import org.jspecify.annotations.NullMarked;
