package dev.badak.stdlib.temporal.time;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;

/**
 * What a Temporal.Duration holds: a whole number of each unit, all of one sign and not necessarily
 * balanced. They are doubles because a script sees them so, and nanoseconds can exceed a long.
 */
public final class DurationFields {
  public static final DurationFields ZERO = new DurationFields(new double[Unit.ALL.size()]);

  private static final double MAX_CALENDAR_COUNT = 0x1p32;
  private static final long MAX_SECONDS = 1L << 53;

  private final double[] counts;
  private final int sign;
  private final Duration time;

  /**
   * Takes over an array indexed by {@link Unit#index}, and throws a RangeError unless it is a valid
   * duration (ECMA-262 #sec-temporal-isvalidduration).
   */
  public DurationFields(double[] counts) {
    this.counts = counts;
    int seen = 0;
    Duration sum = Duration.ZERO;
    for (Unit unit : Unit.ALL) {
      double count = counts[unit.index()];
      if (count == 0) {
        counts[unit.index()] = 0; // Never a negative zero.
        continue;
      } else if (count * seen < 0) {
        throw Errors.rangeError("The fields of a duration must not differ in sign");
      } else if (Math.abs(count) >= roughLimit(unit)) {
        throw tooLong();
      }
      seen = count < 0 ? -1 : 1;
      sum = unit.isDate() ? sum : sum.plus(Exact.of(count, unit));
    }
    this.sign = seen;
    this.time = sum;
    checked(sum.plusDays((long) get(Unit.DAY)));
  }

  /** Throws a RangeError if the time is more than a duration can hold. */
  public static Duration checked(Duration time) {
    if (Exact.abs(time).toSeconds() >= MAX_SECONDS) {
      throw tooLong();
    }
    return time;
  }

  /** Spreads the span's time over the units from {@code largest}, or from days, downwards. */
  public static DurationFields balanced(Span span, Unit largest) {
    double[] counts = new double[Unit.ALL.size()];
    Span split = largest.isDate() ? span.withWholeDays() : span;
    Unit top = largest.isDate() ? Unit.HOUR : largest;
    int sign = Exact.sign(split.time());
    Duration size = Exact.abs(split.time());
    long inDay = size.getSeconds() % Exact.SECONDS_PER_DAY * Unit.SECOND.nanos() + size.getNano();
    for (Unit unit : Unit.ALL) {
      if (unit.isDate()) {
        counts[unit.index()] = (double) split.date().get(unit);
      } else if (!unit.isLargerThan(top)) {
        counts[unit.index()] = sign * (unit == top ? whole(size, unit) : unit.onClock(inDay));
      }
    }
    return new DurationFields(counts);
  }

  public double get(Unit unit) {
    return counts[unit.index()];
  }

  public double[] toArray() {
    return counts.clone();
  }

  public int sign() {
    return sign;
  }

  /** The largest unit that is not zero, or else nanoseconds. */
  public Unit largestUnit() {
    for (Unit unit : Unit.ALL) {
      if (get(unit) != 0) {
        return unit;
      }
    }
    return Unit.NANOSECOND;
  }

  public DurationFields negated() {
    double[] negated = new double[counts.length];
    for (int i = 0; i < negated.length; i++) {
      negated[i] = -counts[i];
    }
    return new DurationFields(negated);
  }

  public Span toSpan() {
    DateSpan date =
        new DateSpan(
            (long) get(Unit.YEAR),
            (long) get(Unit.MONTH),
            (long) get(Unit.WEEK),
            (long) get(Unit.DAY));
    return new Span(date, time);
  }

  /** The whole length, with days of 24 hours. Larger units are a RangeError. */
  public Duration fixedLength() {
    largestUnit().requireFixedLength();
    return toSpan().daysAndTime();
  }

  /** The seconds and all smaller units together, exactly. */
  public Duration secondsAndBelow() {
    return time.minusHours((long) get(Unit.HOUR)).minusMinutes((long) get(Unit.MINUTE));
  }

  public boolean hasSameCounts(DurationFields other) {
    return Arrays.equals(counts, other.counts);
  }

  /** Exact for calendar units. For the rest it only keeps their sum from overflowing. */
  private static double roughLimit(Unit unit) {
    return unit.isCalendar() ? MAX_CALENDAR_COUNT : 2e9 * MAX_SECONDS / (double) unit.nanos();
  }

  /** How many whole time units fit in a span that is not negative. */
  private static double whole(Duration size, Unit unit) {
    if (unit.isLargerThan(Unit.MILLISECOND)) {
      long count = size.toSeconds() / (unit.nanos() / Unit.SECOND.nanos());
      return (double) count;
    } else if (Exact.fitsInNanos(size)) {
      long count = size.toNanos() / unit.nanos();
      return (double) count;
    }
    return Exact.toNanos(size).divide(BigInteger.valueOf(unit.nanos())).doubleValue();
  }

  private static JsException tooLong() {
    return Errors.rangeError("Duration is outside the range that Temporal supports");
  }
}
