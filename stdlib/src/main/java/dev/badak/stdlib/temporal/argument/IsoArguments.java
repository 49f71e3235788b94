package dev.badak.stdlib.temporal.argument;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.LocalDate;
import java.time.LocalTime;

/** The constructors' numbers, which are ISO fields whatever the calendar, and must be in range. */
public final class IsoArguments {
  private IsoArguments() {}

  public static Object at(Object[] arguments, int index) {
    return index < arguments.length ? arguments[index] : UNDEFINED;
  }

  public static LocalDate date(int year, int month, int day) {
    LocalDate first = LocalDate.of(year, Overflow.REJECT.fit(month, 1, 12, Unit.MONTH), 1);
    return first.withDayOfMonth(Overflow.REJECT.fit(day, 1, first.lengthOfMonth(), Unit.DAY));
  }

  public static LocalDate dateInRange(int year, int month, int day) {
    return Limits.check(date(year, month, day));
  }

  /** Converts the six arguments from hours to nanoseconds, without checking them yet. */
  public static int[] clock(Object[] arguments, int start) {
    int[] counts = new int[Unit.OF_TIME.size()];
    for (int i = 0; i < counts.length; i++) {
      counts[i] = Scalars.field(at(arguments, start + i), Unit.OF_TIME.get(i).singular(), 0);
    }
    return counts;
  }

  public static LocalTime time(int[] clock) {
    long nanos = 0;
    for (int i = 0; i < clock.length; i++) {
      Unit unit = Unit.OF_TIME.get(i);
      nanos += Overflow.REJECT.fit(clock[i], 0, unit.perLarger() - 1, unit) * unit.nanos();
    }
    return LocalTime.ofNanoOfDay(nanos);
  }
}
