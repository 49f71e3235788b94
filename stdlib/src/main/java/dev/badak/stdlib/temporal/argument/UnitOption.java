package dev.badak.stdlib.temporal.argument;

import dev.badak.stdlib.temporal.time.Unit;
import org.jspecify.annotations.Nullable;

/**
 * An option that names a unit, or says "auto", or is absent. It is read first, and checked later.
 */
public record UnitOption(String key, @Nullable Unit unit, boolean auto) {
  boolean isAbsent() {
    return unit == null && !auto;
  }

  /** The unit, which must be given and lie within the two. */
  public Unit within(Unit largest, Unit smallest) {
    if (unit == null) {
      throw OptionBag.invalid(key, auto ? "auto" : null);
    } else if (unit.isLargerThan(largest) || smallest.isLargerThan(unit)) {
      throw OptionBag.invalid(key, unit.singular());
    }
    return unit;
  }
}
