package dev.badak.stdlib.temporal.calendar;

import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the ISO date that a PlainMonthDay holds, so that equal ones hold the same: the last time
 * that the day came between 1900 and 1972, or else the first time from then until 2035.
 */
public final class ReferenceDays {
  /** The first ISO leap year after 1970. */
  public static final int YEAR = 1972;

  private static final int YEARS_BACK = YEAR - 1900;
  private static final int YEARS_AHEAD = 2035 - YEAR;

  private ReferenceDays() {}

  /** A day that never came gives way to the common month's, or to the day before. */
  static LocalDate find(Calendar calendar, MonthCode code, int wanted, Overflow overflow) {
    int day = overflow.fit(wanted, 1, calendar.reckoning.longestMonth(), Unit.DAY);
    LocalDate found = search(calendar, code, day);
    if (found != null) {
      return found;
    } else if (overflow == Overflow.REJECT) {
      throw Errors.rangeError(
          "The " + calendar.id() + " calendar has no day " + day + " in month " + code);
    }
    return code.leap()
        ? find(calendar, calendar.reckoning.standInFor(code), day, overflow)
        : find(calendar, code, day - 1, overflow);
  }

  private static @Nullable LocalDate search(Calendar calendar, MonthCode code, int day) {
    Reckoning reckoning = calendar.reckoning;
    long limit = LocalDate.of(YEAR, 12, 31).toEpochDay();
    int last = reckoning.yearOf(limit);
    for (int year = last; year >= last - YEARS_BACK; year--) {
      LocalDate date = inYear(calendar, year, code, day);
      if (date != null && date.getYear() <= YEAR) {
        return date;
      }
    }
    for (int year = last; year <= last + YEARS_AHEAD; year++) {
      LocalDate date = inYear(calendar, year, code, day);
      if (date != null) {
        return date;
      }
    }
    return null;
  }

  private static @Nullable LocalDate inYear(Calendar calendar, int year, MonthCode code, int day) {
    if (!calendar.reckoning.yearHas(year, code)) {
      return null;
    }
    long month = calendar.monthIn(year, code, Overflow.REJECT);
    return day > calendar.reckoning.lengthOf(month)
        ? null
        : LocalDate.ofEpochDay(calendar.dayIn(month, day, Overflow.REJECT));
  }
}
