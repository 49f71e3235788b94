package dev.badak.stdlib.temporal.argument;

import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.temporal.arithmetic.Measure;
import dev.badak.stdlib.temporal.text.Precision;
import dev.badak.stdlib.temporal.time.Rounding;
import dev.badak.stdlib.temporal.time.RoundingMode;
import dev.badak.stdlib.temporal.time.Unit;

/** The three options that say how to round, as read, and the rules for each kind of method. */
public record RoundingOptions(int increment, RoundingMode mode, UnitOption smallestUnit) {
  private static final String SMALLEST_UNIT = "smallestUnit";

  public static RoundingOptions read(OptionBag options, RoundingMode fallback) {
    return new RoundingOptions(
        options.roundingIncrement(), options.roundingMode(fallback), options.unit(SMALLEST_UNIT));
  }

  /** The argument of a {@code round} method. */
  public static RoundingOptions ofRound(Object roundTo) {
    return read(OptionBag.withShorthand(roundTo, SMALLEST_UNIT), RoundingMode.HALF_EXPAND);
  }

  /** For {@code toString}, which has no increment. */
  public static RoundingOptions ofText(OptionBag options) {
    return new RoundingOptions(
        1, options.roundingMode(RoundingMode.TRUNC), options.unit(SMALLEST_UNIT));
  }

  /** The precision of a time, for a {@code toString} with no other option among these. */
  public static Precision readPrecision(OptionBag options, Unit coarsest) {
    int digits = options.fractionalSecondDigits();
    return ofText(options).toPrecision(digits, coarsest);
  }

  /**
   * The options of {@code until} and {@code since} (ECMA-262 #sec-temporal-getdifferencesettings).
   *
   * @param largest the largest unit that the type allows
   * @param usual its largest unit by default
   * @param smallest the smallest that it allows
   */
  public static Measure readMeasure(
      Object value, boolean since, Unit largest, Unit usual, Unit smallest) {
    OptionBag options = OptionBag.of(value);
    UnitOption largestUnit = options.unit("largestUnit");
    return read(options, RoundingMode.TRUNC)
        .toMeasure(largestUnit, since, largest, usual, smallest);
  }

  /** A unit, if one is given, outranks the digits. */
  public Precision toPrecision(int digits, Unit coarsest) {
    return smallestUnit.isAbsent()
        ? Precision.ofDigits(digits, mode)
        : Precision.ofUnit(smallestUnit.within(coarsest, Unit.NANOSECOND), mode);
  }

  /** For a time of day: the increment divides the next larger unit. */
  public Rounding forClock(Unit largest) {
    Unit unit = smallestUnit.within(largest, Unit.NANOSECOND);
    return unit == Unit.DAY ? dividing(unit, 1, true) : dividing(unit, unit.perLarger(), false);
  }

  /** For an instant: the increment divides a day. */
  public Rounding forInstant() {
    Unit unit = smallestUnit.within(Unit.HOUR, Unit.NANOSECOND);
    return dividing(unit, Unit.DAY.nanos() / unit.nanos(), true);
  }

  /** For a duration, whose own largest unit is {@code usual}. */
  public Measure forDuration(UnitOption largestUnit, Unit usual) {
    if (largestUnit.isAbsent() && smallestUnit.isAbsent()) {
      throw Errors.rangeError("smallestUnit or largestUnit is required");
    }
    Measure measure = toMeasure(largestUnit, false, Unit.YEAR, usual, Unit.NANOSECOND);
    Unit unit = measure.rounding().unit();
    if (increment > 1 && unit.isDate() && unit != measure.largest()) {
      throw Errors.rangeError(
          "Rounding to several " + unit.plural() + " needs them as the largestUnit too");
    }
    return measure;
  }

  private Measure toMeasure(
      UnitOption largestUnit, boolean since, Unit largest, Unit usual, Unit smallest) {
    Unit bottom = smallestUnit.isAbsent() ? smallest : smallestUnit.within(largest, smallest);
    Unit top =
        largestUnit.unit() == null ? usual.orLarger(bottom) : largestUnit.within(largest, smallest);
    if (bottom.isLargerThan(top)) {
      throw Errors.rangeError("smallestUnit must not be larger than largestUnit");
    }
    Rounding rounding =
        bottom.isDate()
            ? new Rounding(bottom, increment, mode)
            : dividing(bottom, bottom.perLarger(), false);
    return new Measure(top, rounding, since);
  }

  private Rounding dividing(Unit unit, long whole, boolean mayBeWhole) {
    if (whole % increment != 0 || (increment == whole && !mayBeWhole)) {
      throw Errors.rangeError(
          "roundingIncrement must divide " + whole + (mayBeWhole ? "" : " and be less than it"));
    }
    return new Rounding(unit, increment, mode);
  }
}
