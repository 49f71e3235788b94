package dev.badak.stdlib.temporal.calendar;

import java.time.chrono.HijrahDate;

/** The Islamic calendars: tabular, with eleven leap years in 30, or as Umm al-Qura publishes it. */
final class Hijri extends Reckoning {
  private static final long FRIDAY_EPOCH = -492_148;
  private static final int FIRST_PUBLISHED_YEAR = 1300;
  private static final int LAST_PUBLISHED_YEAR = 1600;

  private final boolean published;

  private Hijri(long epoch, boolean published) {
    super(epoch, 354 + 11.0 / 30);
    this.published = published;
  }

  static Hijri civil() {
    return new Hijri(FRIDAY_EPOCH, false);
  }

  static Hijri astronomical() {
    return new Hijri(FRIDAY_EPOCH - 1, false);
  }

  static Hijri ummAlQura() {
    return new Hijri(FRIDAY_EPOCH, true);
  }

  @Override
  long firstDayOf(long month) {
    long year = Math.floorDiv(month, 12);
    int passed = Math.floorMod(month, 12);
    if (published && year >= FIRST_PUBLISHED_YEAR && year <= LAST_PUBLISHED_YEAR) {
      return HijrahDate.of((int) year, passed + 1, 1).toEpochDay();
    }
    return epoch + 354 * (year - 1) + Math.floorDiv(11 * year + 3, 30) + (59L * passed + 1) / 2;
  }

  @Override
  int longestMonth() {
    return 30;
  }
}
