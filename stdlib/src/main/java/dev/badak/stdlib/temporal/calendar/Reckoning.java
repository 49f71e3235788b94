package dev.badak.stdlib.temporal.calendar;

/**
 * The rule by which a calendar divides days into months and years.
 *
 * <p>Days count from 1970. Months have <i>serial numbers</i> that run on from one year to the next,
 * starting anywhere. A calendar then need only say where each year and each month begins: lengths
 * are differences, and adding months is adding integers, however the leap months fall.
 */
abstract class Reckoning {
  /** The first day of the year 1, or a day near it. */
  final long epoch;

  private final double meanYear;

  Reckoning(long epoch, double meanYear) {
    this.epoch = epoch;
    this.meanYear = meanYear;
  }

  /** The serial number of the year's first month. */
  long firstMonthOf(int year) {
    return 12L * year;
  }

  abstract long firstDayOf(long month);

  /** The position of the year's leap month, counting from 1, or 0 if it has none. */
  int leapMonthOf(int year) {
    return 0;
  }

  /** Whether any year can have this month. */
  boolean has(MonthCode code) {
    return !code.leap() && code.number() >= 1 && code.number() <= 12;
  }

  /** The month that stands in for a leap month in the years that lack it. */
  MonthCode standInFor(MonthCode leap) {
    return new MonthCode(leap.number(), false);
  }

  /** The most days that any month has. */
  int longestMonth() {
    return 31;
  }

  boolean isLeap(int year) {
    return daysIn(year) > meanYear;
  }

  int yearOf(long day) {
    int year = 1 + (int) Math.floor((double) (day - epoch) / meanYear);
    while (day < newYear(year)) {
      year--;
    }
    while (day >= newYear(year + 1)) {
      year++;
    }
    return year;
  }

  /** The serial number of the month that holds a day of this year. */
  long monthOf(long day, int year) {
    long month = firstMonthOf(year);
    month += (day - firstDayOf(month)) / longestMonth();
    while (day >= firstDayOf(month + 1)) {
      month++;
    }
    return month;
  }

  final long newYear(int year) {
    return firstDayOf(firstMonthOf(year));
  }

  final int daysIn(int year) {
    return (int) (newYear(year + 1) - newYear(year));
  }

  final int monthsIn(int year) {
    return (int) (firstMonthOf(year + 1) - firstMonthOf(year));
  }

  final int lengthOf(long month) {
    return (int) (firstDayOf(month + 1) - firstDayOf(month));
  }

  final MonthCode codeOf(int year, int position) {
    int leap = leapMonthOf(year);
    return new MonthCode(leap == 0 || position < leap ? position : position - 1, position == leap);
  }

  /** The position in the year of this month or, if the year lacks it, of its stand-in. */
  final int positionOf(int year, MonthCode code) {
    int leap = leapMonthOf(year);
    if (code.leap()) {
      return leap == code.number() + 1 ? leap : positionOf(year, standInFor(code));
    }
    return leap == 0 || code.number() < leap ? code.number() : code.number() + 1;
  }

  final boolean yearHas(int year, MonthCode code) {
    return !code.leap() || leapMonthOf(year) == code.number() + 1;
  }
}
