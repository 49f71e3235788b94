package dev.badak.stdlib.temporal.time;

/**
 * An offset from UTC that came with a clock time.
 *
 * @param toTheMinute whether it was written without seconds, and so may be a rounded one
 */
public record Offset(long nanos, boolean toTheMinute) {
  public static Offset ofSeconds(int seconds) {
    return new Offset(seconds * Unit.SECOND.nanos(), false);
  }

  /** An offset as text shows it: in whole minutes, though counted in seconds. */
  public static int rounded(int seconds) {
    return (int) RoundingMode.HALF_EXPAND.round(seconds, 60);
  }

  public Offset exactly() {
    return new Offset(nanos, false);
  }

  boolean matches(int seconds) {
    return nanos == (toTheMinute ? rounded(seconds) : seconds) * Unit.SECOND.nanos();
  }
}
