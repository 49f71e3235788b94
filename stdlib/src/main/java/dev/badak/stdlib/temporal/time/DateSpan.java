package dev.badak.stdlib.temporal.time;

/** The part of a duration that is counted on a calendar. */
public record DateSpan(long years, long months, long weeks, long days) {
  public static final DateSpan ZERO = new DateSpan(0, 0, 0, 0);

  /** The counts never differ in sign. */
  public int sign() {
    return Long.signum(years + months + weeks + days);
  }

  public DateSpan withDays(long count) {
    return new DateSpan(years, months, weeks, count);
  }

  public DateSpan plusDays(long count) {
    return withDays(days + count);
  }

  public long get(Unit unit) {
    return switch (unit) {
      case YEAR -> years;
      case MONTH -> months;
      case WEEK -> weeks;
      default -> days;
    };
  }

  /** Keeps the larger units, has so many of this one, and drops the smaller. */
  public DateSpan endingIn(long count, Unit unit) {
    return switch (unit) {
      case YEAR -> new DateSpan(count, 0, 0, 0);
      case MONTH -> new DateSpan(years, count, 0, 0);
      case WEEK -> new DateSpan(years, months, count, 0);
      default -> withDays(count);
    };
  }
}
