package dev.badak.stdlib.temporal.time;

import dev.badak.runtime.object.Errors;
import java.util.List;
import java.util.Locale;

/** The units of dates, times and durations, from the largest to the smallest. */
public enum Unit {
  YEAR(0, 0),
  MONTH(0, 0),
  WEEK(0, 0),
  DAY(86_400_000_000_000L, 0),
  HOUR(3_600_000_000_000L, 24),
  MINUTE(60_000_000_000L, 60),
  SECOND(1_000_000_000, 60),
  MILLISECOND(1_000_000, 1000),
  MICROSECOND(1000, 1000),
  NANOSECOND(1, 1000);

  public static final List<Unit> ALL = List.of(values());
  public static final List<Unit> OF_TIME = ALL.subList(HOUR.index(), ALL.size());

  private final long nanos;
  private final int perLarger;
  private final String singular = name().toLowerCase(Locale.ROOT).intern();
  private final String plural = (singular + "s").intern();

  Unit(long nanos, int perLarger) {
    this.nanos = nanos;
    this.perLarger = perLarger;
  }

  /** Its length, taking a day as 24 hours. Calendar units have none. */
  public long nanos() {
    return nanos;
  }

  /** How many of a time unit make the next larger unit. */
  public int perLarger() {
    return perLarger;
  }

  public String singular() {
    return singular;
  }

  public String plural() {
    return plural;
  }

  /** Its place in {@link #ALL}. */
  @SuppressWarnings("EnumOrdinal") // The order of the constants is their meaning.
  public int index() {
    return ordinal();
  }

  /** Years, months and weeks, which only a calendar can measure. */
  public boolean isCalendar() {
    return isLargerThan(DAY);
  }

  public void requireFixedLength() {
    if (isCalendar()) {
      throw Errors.rangeError("The length of " + plural + " is unknown without a starting date");
    }
  }

  public boolean isDate() {
    return isLargerThan(HOUR);
  }

  public boolean isLargerThan(Unit other) {
    return compareTo(other) < 0;
  }

  public Unit orLarger(Unit other) {
    return isLargerThan(other) ? this : other;
  }

  /** How many of this time unit a clock shows, so many nanoseconds after midnight. */
  public int onClock(long nanoOfDay) {
    return (int) (nanoOfDay / nanos % perLarger);
  }
}
