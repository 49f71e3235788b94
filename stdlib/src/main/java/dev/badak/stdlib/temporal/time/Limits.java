package dev.badak.stdlib.temporal.time;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;

/**
 * Temporal's range: instants within 100 million days of 1970, and the dates and times that some
 * zone could show for one of them. Each check returns its value or throws a RangeError.
 */
public final class Limits {
  private static final long MAX_DAYS = 100_000_000;
  private static final long MAX_SECONDS = MAX_DAYS * Exact.SECONDS_PER_DAY;

  /** More bits than any instant has, and few enough for {@link Instant}. */
  private static final int NANOSECOND_BITS = 80;

  private Limits() {}

  public static boolean allows(Instant instant) {
    long seconds = instant.getEpochSecond();
    return seconds == MAX_SECONDS ? instant.getNano() == 0 : Math.abs(seconds) <= MAX_SECONDS;
  }

  public static Instant check(Instant instant) {
    if (!allows(instant)) {
      throw exceeded();
    }
    return instant;
  }

  public static Instant instantOf(BigInteger epochNanoseconds) {
    if (epochNanoseconds.bitLength() > NANOSECOND_BITS) {
      throw exceeded();
    }
    return add(Instant.EPOCH, Exact.ofNanos(epochNanoseconds));
  }

  public static Instant add(Instant instant, Duration span) {
    return check(instant.plus(span));
  }

  public static boolean allowsDay(long epochDay) {
    return epochDay >= -MAX_DAYS - 1 && epochDay <= MAX_DAYS;
  }

  public static LocalDate dateOf(long epochDay) {
    if (!allowsDay(epochDay)) {
      throw exceeded();
    }
    return LocalDate.ofEpochDay(epochDay);
  }

  public static LocalDate check(LocalDate date) {
    if (!allowsDay(date.toEpochDay())) {
      throw exceeded();
    }
    return date;
  }

  /** The first day has no midnight, since no offset reaches a whole day. */
  public static LocalDateTime check(LocalDateTime dateTime) {
    if (check(dateTime.toLocalDate()).toEpochDay() < -MAX_DAYS
        && dateTime.toLocalTime().toNanoOfDay() == 0) {
      throw exceeded();
    }
    return dateTime;
  }

  /** Leaves out the first day, on which an offset cannot be compared with a zone's. */
  static void checkInUtc(LocalDate date) {
    if (Math.abs(date.toEpochDay()) > MAX_DAYS) {
      throw exceeded();
    }
  }

  /** Some day of the date's ISO month must be in range. */
  public static LocalDate checkMonth(LocalDate date) {
    long first = date.toEpochDay() - date.getDayOfMonth() + 1;
    if (!allowsDay(first) && !allowsDay(first + date.lengthOfMonth() - 1)) {
      throw exceeded();
    }
    return date;
  }

  public static JsException exceeded() {
    return Errors.rangeError("Date or time is outside the range that Temporal supports");
  }
}
