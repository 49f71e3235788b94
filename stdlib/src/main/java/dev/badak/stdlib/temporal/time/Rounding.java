package dev.badak.stdlib.temporal.time;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;

/** Rounding to a multiple of {@code increment} units. The methods need a day or a smaller unit. */
public record Rounding(Unit unit, int increment, RoundingMode mode) {
  public static final Rounding NONE = new Rounding(Unit.NANOSECOND, 1, RoundingMode.TRUNC);

  public boolean changesNothing() {
    return unit == Unit.NANOSECOND && increment == 1;
  }

  public Duration apply(Duration span) {
    if (changesNothing()) {
      return span;
    } else if (Exact.fitsInNanos(span) && increment <= Exact.MAX_NANOS / unit.nanos()) {
      return Duration.ofNanos(mode.round(span.toNanos(), step()));
    }
    BigInteger step = BigInteger.valueOf(unit.nanos()).multiply(BigInteger.valueOf(increment));
    BigInteger[] parts = Exact.toNanos(span).divideAndRemainder(step);
    int sign = parts[1].signum();
    boolean expands =
        sign != 0
            && mode.expands(
                sign < 0, parts[1].abs().shiftLeft(1).compareTo(step), parts[0].testBit(0));
    return Exact.ofNanos(parts[0].add(BigInteger.valueOf(expands ? sign : 0)).multiply(step));
  }

  /**
   * Rounds as if the instant were after 1970. The step divides a day, so any two days hold an even
   * number of steps, and only the position within them matters.
   */
  public Instant apply(Instant instant) {
    long seconds = Math.floorMod(instant.getEpochSecond(), 2 * Exact.SECONDS_PER_DAY);
    return instant.plusNanos(change(seconds * Unit.SECOND.nanos() + instant.getNano()));
  }

  public LocalDateTime apply(LocalDateTime dateTime) {
    return dateTime.plusNanos(change(dateTime.toLocalTime()));
  }

  public LocalTime apply(LocalTime time) {
    return time.plusNanos(change(time));
  }

  /** A clock's multiples count from the last larger unit, which decides which ones are even. */
  private long change(LocalTime time) {
    long nanos = time.toNanoOfDay();
    return change(unit == Unit.DAY ? nanos : nanos % (unit.nanos() * unit.perLarger()));
  }

  private long change(long nanos) {
    return mode.round(nanos, step()) - nanos;
  }

  private long step() {
    return unit.nanos() * increment;
  }
}
