package dev.badak.stdlib.intl.time;

import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.temporal.object.CalendarObject;
import dev.badak.stdlib.temporal.object.ClockObject;
import dev.badak.stdlib.temporal.object.ExactObject;
import dev.badak.stdlib.zone.Zone;
import java.time.Instant;
import java.time.temporal.ChronoField;

/** A time to write, and the zone to read it in. A plain date or time is taken to be in UTC. */
record Moment(Subject subject, long epochMillis, Zone zone) {
  static final int MILLIS_PER_DAY = 86_400_000;
  private static final double MAX_TIME_VALUE = 8.64e15;

  static Moment ofTimeValue(Subject subject, double time, Zone zone) {
    if (Double.isNaN(time) || Math.abs(time) > MAX_TIME_VALUE) {
      throw Errors.rangeError("Invalid time value");
    }
    return new Moment(subject, (long) time, zone);
  }

  static Moment ofTemporal(Subject subject, Object value, Zone zone, String calendar) {
    long millis = 0;
    if (value instanceof CalendarObject dated) {
      // A month or a day of a month is a different thing in each calendar. A whole date is not.
      boolean converts = dated.calendar().isIso() && subject.has(Component.WEEKDAY);
      if (!converts && !dated.calendar().id().equals(calendar)) {
        throw Errors.rangeError(
            "Cannot write a date of the " + dated.calendar().id() + " calendar in " + calendar);
      }
      millis = dated.isoDate().toEpochDay() * MILLIS_PER_DAY;
    }
    if (value instanceof ExactObject exact) {
      return new Moment(subject, exact.instant().toEpochMilli(), zone);
    } else if (value instanceof ClockObject clock) {
      millis += clock.time().get(ChronoField.MILLI_OF_DAY);
    }
    return new Moment(subject, millis, Zone.UTC);
  }

  int offsetMillis() {
    return zone.offsetAt(Instant.ofEpochMilli(epochMillis)) * 1000;
  }
}
