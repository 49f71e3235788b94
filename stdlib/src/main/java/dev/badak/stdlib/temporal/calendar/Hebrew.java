package dev.badak.stdlib.temporal.calendar;

/** The Hebrew calendar: 235 months in 19 years, with Adar I put in before Adar. */
final class Hebrew extends Reckoning {
  private static final int ADAR_I = 6;
  private static final long PARTS_PER_DAY = 25_920;
  private static final long PARTS_PER_MONTH = 29 * PARTS_PER_DAY + 13_753;

  /** The first new moon, made six hours late so that one after noon counts for the next day. */
  private static final long FIRST_MOLAD = 12_084;

  Hebrew() {
    super(-2_092_590, 235.0 / 19 * PARTS_PER_MONTH / PARTS_PER_DAY);
  }

  @Override
  long firstMonthOf(int year) {
    return Math.floorDiv(235L * year - 234, 19);
  }

  @Override
  long firstDayOf(long month) {
    int year = (int) Math.floorDiv(19 * month + 252, 235);
    int passed = (int) (month - firstMonthOf(year));
    long start = roshHashanah(year);
    long lengthsLastDigit = (roshHashanah(year + 1) - start) % 10;
    boolean afterAdarI = isLeap(year) && passed >= ADAR_I;
    int alternating = afterAdarI ? passed - 1 : passed;
    return start
        + (59L * alternating + 1) / 2
        + (afterAdarI ? 30 : 0)
        + (passed >= 2 && lengthsLastDigit == 5 ? 1 : 0) // A long Heshvan.
        - (passed >= 3 && lengthsLastDigit == 3 ? 1 : 0); // A short Kislev.
  }

  @Override
  int leapMonthOf(int year) {
    return isLeap(year) ? ADAR_I : 0;
  }

  @Override
  boolean has(MonthCode code) {
    return super.has(code) || code.number() == ADAR_I - 1;
  }

  @Override
  MonthCode standInFor(MonthCode leap) {
    return new MonthCode(ADAR_I, false);
  }

  @Override
  int longestMonth() {
    return 30;
  }

  @Override
  boolean isLeap(int year) {
    return monthsIn(year) == 13;
  }

  /** The new year is put off further if a year would otherwise have 356 or 382 days. */
  private long roshHashanah(int year) {
    long day = tentativeNewYear(year);
    if (tentativeNewYear(year + 1) - day == 356) {
      return epoch + day + 2;
    }
    return epoch + day + (day - tentativeNewYear(year - 1) == 382 ? 1 : 0);
  }

  /** The day of the new moon, or the next if that is a Sunday, Wednesday or Friday. */
  private long tentativeNewYear(int year) {
    long day = Math.floorDiv(FIRST_MOLAD + firstMonthOf(year) * PARTS_PER_MONTH, PARTS_PER_DAY);
    int sinceMonday = Math.floorMod(day, 7);
    return sinceMonday == 2 || sinceMonday == 4 || sinceMonday == 6 ? day + 1 : day;
  }
}
