package dev.badak.stdlib.temporal.calendar;

/**
 * The Chinese and Korean calendars, which differ only in their meridian.
 *
 * <p>A month starts on the day of a new moon, and the eleventh holds the winter solstice. When 13
 * months pass from one eleventh to the next, the first of them in which the sun enters no new sign
 * of the zodiac is a leap month. Serial numbers are those of {@link Sky#newMoon}.
 */
final class EastAsian extends Reckoning {
  private static final long NEAR_YEAR_ONE = -719_128;
  private static final long NONE = Long.MAX_VALUE;

  /** The sign that the sun enters at the winter solstice. */
  private static final int CAPRICORN = 9;

  private static final long KOREA_LEFT_BEIJING = -21_185; // 1912-01-01
  private static final long CHINA_TOOK_STANDARD_TIME = -14_975; // 1929-01-01
  private static final double BEIJING_MEAN_TIME = 116.4167 / 15;

  /** The fourth month of 1906, which the almanacs of the time started a day after its new moon. */
  private static final long LATE_MONTH = -1159;

  private final boolean korean;

  private EastAsian(boolean korean) {
    super(NEAR_YEAR_ONE, Sky.TROPICAL_YEAR);
    this.korean = korean;
  }

  static EastAsian chinese() {
    return new EastAsian(false);
  }

  static EastAsian korean() {
    return new EastAsian(true);
  }

  @Override
  long firstMonthOf(int year) {
    long eleventh = eleventhMonthOf(year - 1);
    return eleventh + (leapMonthAfterSolstice(year - 1, 2) == NONE ? 2 : 3);
  }

  @Override
  long firstDayOf(long month) {
    double moment = Sky.newMoon(month);
    return (long) Math.floor(moment + aheadOfUtc((long) moment)) + (month == LATE_MONTH ? 1 : 0);
  }

  @Override
  int leapMonthOf(int year) {
    if (!isLeap(year)) {
      return 0;
    }
    long first = firstMonthOf(year);
    long leap = leapMonthAfterSolstice(year - 1, 12);
    if (leap == NONE || leap < first) {
      leap = leapMonthAfterSolstice(year, 2);
    }
    return (int) (leap - first) + 1;
  }

  @Override
  boolean has(MonthCode code) {
    return code.number() >= 1 && code.number() <= 12;
  }

  @Override
  int longestMonth() {
    return 30;
  }

  @Override
  boolean isLeap(int year) {
    return monthsIn(year) == 13;
  }

  /** The leap month, if it is one of so many months that follow the year's eleventh. */
  private long leapMonthAfterSolstice(int year, int months) {
    long eleventh = eleventhMonthOf(year);
    if (eleventhMonthOf(year + 1) - eleventh == 13) {
      int sign = signAtStartOf(eleventh + 1);
      for (long month = eleventh + 1; month <= eleventh + months; month++) {
        int next = signAtStartOf(month + 1);
        if (next == sign) {
          return month;
        }
        sign = next;
      }
    }
    return NONE;
  }

  /** The last month that starts before the sun enters Capricorn. */
  private long eleventhMonthOf(int year) {
    long month = Sky.moonNearWinterSolstice(year);
    return signAtStartOf(month) < CAPRICORN ? month : month - 1;
  }

  private int signAtStartOf(long month) {
    long day = firstDayOf(month);
    return (int) (Sky.solarLongitude((double) day - aheadOfUtc(day)) / 30) % 12;
  }

  /** In days. */
  private double aheadOfUtc(long day) {
    if (korean && day >= KOREA_LEFT_BEIJING) {
      return 9.0 / 24;
    }
    return (day < CHINA_TOOK_STANDARD_TIME ? BEIJING_MEAN_TIME : 8) / 24;
  }
}
