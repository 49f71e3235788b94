package dev.badak.stdlib.temporal.calendar;

import java.time.LocalDate;

/** The months and days of ISO 8601, with years that may be numbered from another start. */
final class Gregorian extends Reckoning {
  private final int yearsAhead;

  Gregorian(int yearsAhead) {
    super(LocalDate.of(1 - yearsAhead, 1, 1).toEpochDay(), 365.2425);
    this.yearsAhead = yearsAhead;
  }

  @Override
  long firstDayOf(long month) {
    int year = (int) Math.floorDiv(month, 12) - yearsAhead;
    return LocalDate.of(year, Math.floorMod(month, 12) + 1, 1).toEpochDay();
  }

  @Override
  int yearOf(long day) {
    return LocalDate.ofEpochDay(day).getYear() + yearsAhead;
  }

  @Override
  long monthOf(long day, int year) {
    return firstMonthOf(year) + LocalDate.ofEpochDay(day).getMonthValue() - 1;
  }
}
