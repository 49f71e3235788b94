package dev.badak.stdlib.intl.time;

import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.temporal.time.Unit;
import java.util.ArrayList;
import java.util.List;

/**
 * How a duration shows one unit.
 *
 * @param always whether it is shown even when zero
 */
record UnitStyle(Unit unit, String style, boolean always) {
  /** ECMA-402 #sec-getdurationunitoptions, for every unit from the largest down. */
  static List<UnitStyle> readAll(OptionReader options, String base) {
    List<UnitStyle> styles = new ArrayList<>();
    for (Unit unit : Unit.ALL) {
      styles.add(read(options, unit, base, !styles.isEmpty() && styles.getLast().isNumeric()));
    }
    return styles;
  }

  private static UnitStyle read(OptionReader options, Unit unit, String base, boolean afterNumber) {
    boolean subsecond = Unit.SECOND.isLargerThan(unit);
    boolean onClock = !unit.isDate() && !subsecond;
    String given = options.optional(unit.plural(), "long", "short", "narrow", "numeric", "2-digit");
    if (given != null
        && (given.equals("2-digit") ? !onClock : given.equals("numeric") && unit.isDate())) {
      throw options.notAllowed(unit.plural(), given);
    }
    boolean digital = base.equals("digital");
    String usual =
        (digital && !unit.isDate()) || afterNumber ? "numeric" : digital ? "short" : base;
    UnitStyle asked = new UnitStyle(unit, given != null ? given : usual, false);
    String display = options.optional(asked.displayOption(), "auto", "always");
    boolean always =
        display != null
            ? display.equals("always")
            : !asked.isFraction() && (given != null || (onClock && asked.isNumeric()));
    if ((afterNumber && !asked.isNumeric()) || (always && asked.isFraction())) {
      throw options.notAllowed(unit.plural(), asked.style);
    }
    return new UnitStyle(unit, afterNumber && onClock ? "2-digit" : asked.style, always);
  }

  String displayOption() {
    return (unit.plural() + "Display").intern();
  }

  /** Whether it is a bare number, without the unit's name. */
  boolean isNumeric() {
    return style.equals("numeric") || style.equals("2-digit");
  }

  /** Whether it becomes digits after the point of a larger unit. */
  boolean isFraction() {
    return isNumeric() && Unit.SECOND.isLargerThan(unit);
  }
}
