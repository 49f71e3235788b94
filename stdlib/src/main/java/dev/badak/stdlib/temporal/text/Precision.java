package dev.badak.stdlib.temporal.text;

import dev.badak.stdlib.temporal.time.Rounding;
import dev.badak.stdlib.temporal.time.RoundingMode;
import dev.badak.stdlib.temporal.time.Unit;

/**
 * How much of a time is written, and the rounding that goes with that.
 *
 * @param digits after the seconds' point, or {@link #AS_NEEDED}
 */
public record Precision(int digits, Rounding rounding) {
  public static final int AS_NEEDED = -1;
  public static final Precision FULL = new Precision(AS_NEEDED, Rounding.NONE);

  public static Precision ofDigits(int digits, RoundingMode mode) {
    if (digits == AS_NEEDED) {
      return FULL;
    }
    Unit unit = Unit.ALL.get(Unit.SECOND.index() + Math.ceilDiv(digits, 3));
    return new Precision(digits, new Rounding(unit, Math.powExact(10, (9 - digits) % 3), mode));
  }

  /** Minutes or a smaller unit. */
  public static Precision ofUnit(Unit unit, RoundingMode mode) {
    return new Precision(
        3 * Math.max(unit.index() - Unit.SECOND.index(), 0), new Rounding(unit, 1, mode));
  }

  boolean showsSeconds() {
    return rounding.unit() != Unit.MINUTE;
  }

  /** The point and the digits, or nothing. */
  String fraction(int nanos) {
    String all = Integer.toString(1_000_000_000 + nanos);
    int shown = digits;
    if (digits == AS_NEEDED) {
      shown = 9;
      while (shown > 0 && all.charAt(shown) == '0') {
        shown--;
      }
    }
    return shown == 0 ? "" : "." + all.substring(1, shown + 1);
  }
}
