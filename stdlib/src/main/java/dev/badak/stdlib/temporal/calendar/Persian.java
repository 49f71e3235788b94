package dev.badak.stdlib.temporal.calendar;

/**
 * The Solar Hijri calendar, with eight leap years in 33. That agrees with the equinox, and with the
 * official tables, for all the years that those cover.
 */
final class Persian extends Reckoning {
  Persian() {
    super(-492_268, 365 + 8.0 / 33);
  }

  @Override
  long firstDayOf(long month) {
    long year = Math.floorDiv(month, 12);
    int passed = Math.floorMod(month, 12);
    long leapDays = Math.floorDiv(8 * year + 21, 33);
    return epoch + 365 * (year - 1) + leapDays + 30L * passed + Math.min(passed, 6);
  }
}
