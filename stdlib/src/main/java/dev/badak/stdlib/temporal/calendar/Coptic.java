package dev.badak.stdlib.temporal.calendar;

/** The Coptic and Ethiopian year: twelve months of 30 days, and a thirteenth of five or six. */
final class Coptic extends Reckoning {
  static final long ERA_OF_MARTYRS = -615_558;
  static final long AMETE_MIHRET = -716_367;
  static final long AMETE_ALEM = -2_725_242;

  Coptic(long epoch) {
    super(epoch, 365.25);
  }

  @Override
  long firstMonthOf(int year) {
    return 13L * year;
  }

  @Override
  long firstDayOf(long month) {
    long year = Math.floorDiv(month, 13);
    return epoch + 365 * (year - 1) + Math.floorDiv(year, 4) + 30L * Math.floorMod(month, 13);
  }

  @Override
  boolean has(MonthCode code) {
    return super.has(code) || (code.number() == 13 && !code.leap());
  }

  @Override
  int longestMonth() {
    return 30;
  }
}
