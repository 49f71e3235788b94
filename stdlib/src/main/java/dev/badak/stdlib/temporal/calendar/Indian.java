package dev.badak.stdlib.temporal.calendar;

import java.time.LocalDate;

/** India's national calendar, whose first month has the leap day of the Gregorian year. */
final class Indian extends Reckoning {
  private static final int YEARS_BEHIND = 78;

  /** The 22nd of March, or the 21st in a leap year. */
  private static final int NEW_YEAR = 81;

  Indian() {
    super(LocalDate.ofYearDay(1 + YEARS_BEHIND, NEW_YEAR).toEpochDay(), 365.2425);
  }

  @Override
  long firstDayOf(long month) {
    LocalDate newYear =
        LocalDate.ofYearDay((int) Math.floorDiv(month, 12) + YEARS_BEHIND, NEW_YEAR);
    int passed = Math.floorMod(month, 12);
    int longMonths = passed == 0 ? 0 : Math.min(passed, 6) - (newYear.isLeapYear() ? 0 : 1);
    return newYear.toEpochDay() + 30L * passed + longMonths;
  }
}
