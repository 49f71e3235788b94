package dev.badak.stdlib.intl.time;

import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.CalendarDate;
import java.time.LocalDate;

/** What the calendar and the clock show at a moment. */
record Reading(Moment moment, CalendarDate date, int millisOfDay) {
  static Reading of(Moment moment, Calendar calendar) {
    long local = moment.epochMillis() + moment.offsetMillis();
    return new Reading(
        moment,
        calendar.dateOf(LocalDate.ofEpochDay(Math.floorDiv(local, Moment.MILLIS_PER_DAY))),
        Math.floorMod(local, Moment.MILLIS_PER_DAY));
  }

  /** From 1 for Sunday, as ICU counts. */
  int weekday() {
    return Math.floorMod(date.epochDay() + 4, 7) + 1;
  }

  int hour() {
    return millisOfDay / 3_600_000;
  }

  int minute() {
    return millisOfDay / 60_000 % 60;
  }

  int second() {
    return millisOfDay / 1000 % 60;
  }

  int millisecond() {
    return millisOfDay % 1000;
  }
}
