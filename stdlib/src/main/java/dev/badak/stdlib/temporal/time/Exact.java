package dev.badak.stdlib.temporal.time;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;

/**
 * Arithmetic on elapsed time that loses no nanosecond. {@link Duration} holds any span that
 * Temporal allows, but its own negation and division go through {@link BigDecimal}; these keep to
 * {@code long} for spans of up to a century and more.
 */
public final class Exact {
  public static final long SECONDS_PER_DAY = 86_400;

  /** Twice this still fits in a {@code long}. */
  static final long MAX_NANOS = 4_000_000_000_000_000_000L;

  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final long MAX_EXACT_DOUBLE = 1L << 53;

  /** So many digits that rounding a quotient to them and then to a double is rounding it once. */
  private static final int QUOTIENT_DIGITS = 120;

  private Exact() {}

  /** A whole number of days or smaller units, which together are within a duration's limits. */
  public static Duration of(double count, Unit unit) {
    if (Math.abs(count) >= 0x1p63) {
      return ofNanos(
          new BigDecimal(count).toBigInteger().multiply(BigInteger.valueOf(unit.nanos())));
    }
    long whole = (long) count;
    if (unit.isLargerThan(Unit.MILLISECOND)) {
      return Duration.ofSeconds(whole * (unit.nanos() / NANOS_PER_SECOND));
    }
    long perSecond = NANOS_PER_SECOND / unit.nanos();
    return Duration.ofSeconds(whole / perSecond, whole % perSecond * unit.nanos());
  }

  public static Duration ofNanos(BigInteger nanos) {
    if (nanos.bitLength() < Long.SIZE) {
      return Duration.ofNanos(nanos.longValue());
    }
    BigInteger[] parts = nanos.divideAndRemainder(BigInteger.valueOf(NANOS_PER_SECOND));
    return Duration.ofSeconds(parts[0].longValueExact(), parts[1].longValue());
  }

  public static BigInteger toNanos(Duration span) {
    return fitsInNanos(span)
        ? BigInteger.valueOf(span.toNanos())
        : BigInteger.valueOf(span.getSeconds())
            .multiply(BigInteger.valueOf(NANOS_PER_SECOND))
            .add(BigInteger.valueOf(span.getNano()));
  }

  static boolean fitsInNanos(Duration span) {
    return Math.abs(span.toSeconds()) < MAX_NANOS / NANOS_PER_SECOND;
  }

  public static Duration between(Instant start, Instant end) {
    return Duration.ofSeconds(
        end.getEpochSecond() - start.getEpochSecond(), end.getNano() - start.getNano());
  }

  public static int sign(Duration span) {
    return span.isNegative() ? -1 : span.isZero() ? 0 : 1;
  }

  /** The factor has at most 32 bits. */
  public static Duration times(Duration span, long factor) {
    return Duration.ofSeconds(span.getSeconds() * factor, span.getNano() * factor);
  }

  public static Duration abs(Duration span) {
    return times(span, sign(span));
  }

  /** Days of 24 hours, rounded towards zero. */
  public static long wholeDays(Duration span) {
    return sign(span) * abs(span).toDays();
  }

  /** How many days or smaller units the span is, as the nearest double. */
  public static double total(Duration span, Unit unit) {
    return ratio(span, Duration.ofNanos(unit.nanos()));
  }

  /** The double nearest to the true quotient. The divisor is positive. */
  public static double ratio(Duration dividend, Duration divisor) {
    if (fitsInNanos(dividend) && fitsInNanos(divisor)) {
      long top = dividend.toNanos();
      long bottom = divisor.toNanos();
      while (top % 10 == 0 && bottom % 10 == 0) {
        top /= 10;
        bottom /= 10;
      }
      if (bottom == 1 || Math.max(Math.abs(top), bottom) <= MAX_EXACT_DOUBLE) {
        return (double) top / (double) bottom;
      }
    }
    return new BigDecimal(toNanos(dividend))
        .divide(new BigDecimal(toNanos(divisor)), new MathContext(QUOTIENT_DIGITS))
        .doubleValue();
  }
}
