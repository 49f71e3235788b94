package dev.badak.stdlib.intl.number;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import com.ibm.icu.number.FractionPrecision;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.Precision;
import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Report;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How many digits a number shows, and how it is rounded to them.
 *
 * @param fraction null if only significant digits count
 * @param significant null if only fraction digits count
 */
public record Rounding(
    int integerDigits,
    @Nullable Bounds fraction,
    @Nullable Bounds significant,
    int increment,
    String mode,
    String priority,
    String trailingZeros) {

  /** The fewest and the most digits of one kind. */
  public record Bounds(int least, int most) {}

  private static final Set<Integer> INCREMENTS =
      Set.of(1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 2500, 5000);
  private static final String[] MODES = {
    "halfExpand",
    "ceil",
    "floor",
    "expand",
    "trunc",
    "halfCeil",
    "halfFloor",
    "halfTrunc",
    "halfEven"
  };
  private static final int MAX_SIGNIFICANT = 21;
  private static final int MAX_FRACTION = 100;

  /** Drops the digits that do not fit. */
  public static Rounding truncating(int integerDigits, Bounds fraction) {
    return new Rounding(integerDigits, fraction, null, 1, "trunc", "auto", "auto");
  }

  /** ECMA-402 #sec-setnfdigitoptions */
  static Rounding read(OptionReader options, Bounds usual, boolean compact) {
    int integerDigits = options.integer("minimumIntegerDigits", 1, MAX_SIGNIFICANT, 1);
    Object leastFraction = options.raw("minimumFractionDigits");
    Object mostFraction = options.raw("maximumFractionDigits");
    Object leastSignificant = options.raw("minimumSignificantDigits");
    Object mostSignificant = options.raw("maximumSignificantDigits");
    int increment = options.integer("roundingIncrement", 1, 5000, 1);
    if (!INCREMENTS.contains(increment)) {
      throw OptionReader.outOfRange("roundingIncrement");
    }
    String mode = options.choice("roundingMode", MODES);
    String priority = options.choice("roundingPriority", "auto", "morePrecision", "lessPrecision");
    String zeros = options.choice("trailingZeroDisplay", "auto", "stripIfInteger");

    boolean both = !priority.equals("auto");
    boolean bySignificant = leastSignificant != UNDEFINED || mostSignificant != UNDEFINED;
    Bounds significant =
        both || bySignificant ? significant(leastSignificant, mostSignificant) : null;
    Bounds fraction = null;
    if (compact && significant == null && leastFraction == UNDEFINED && mostFraction == UNDEFINED) {
      // 1.2K, 12K and 123K.
      fraction = new Bounds(0, 0);
      significant = new Bounds(1, 2);
      priority = "morePrecision";
    } else if (both || !bySignificant) {
      fraction =
          fraction(
              leastFraction,
              mostFraction,
              increment == 1 ? usual : new Bounds(usual.least, usual.least));
    }
    if (increment != 1) {
      if (significant != null || fraction == null) {
        throw Errors.typeError("RoundingType is not fractionDigits");
      } else if (fraction.least != fraction.most) {
        throw OptionReader.outOfRange("maximumFractionDigits");
      }
    }
    return new Rounding(integerDigits, fraction, significant, increment, mode, priority, zeros);
  }

  private static Bounds significant(Object least, Object most) {
    int low = OptionReader.integer("minimumSignificantDigits", least, 1, MAX_SIGNIFICANT, 1);
    return new Bounds(
        low,
        OptionReader.integer(
            "maximumSignificantDigits", most, low, MAX_SIGNIFICANT, MAX_SIGNIFICANT));
  }

  /** A bound that was given moves the usual other one out of its way. */
  private static Bounds fraction(Object least, Object most, Bounds usual) {
    int low = OptionReader.integer("minimumFractionDigits", least, 0, MAX_FRACTION, -1);
    int high =
        OptionReader.integer(
            "maximumFractionDigits", most, 0, MAX_FRACTION, Math.max(low, usual.most));
    if (low > high) {
      throw OptionReader.outOfRange("maximumFractionDigits");
    }
    return new Bounds(low < 0 ? Math.min(usual.least, high) : low, high);
  }

  void reportDigits(Report report) {
    report.add("minimumIntegerDigits", integerDigits);
    if (fraction != null) {
      report.add("minimumFractionDigits", fraction.least);
      report.add("maximumFractionDigits", fraction.most);
    }
    if (significant != null) {
      report.add("minimumSignificantDigits", significant.least);
      report.add("maximumSignificantDigits", significant.most);
    }
  }

  void reportRules(Report report) {
    report
        .add("roundingIncrement", increment)
        .add("roundingMode", mode)
        .add("roundingPriority", priority)
        .add("trailingZeroDisplay", trailingZeros);
  }

  /** Java has no mode that breaks ties towards an infinity, so those two go by the sign. */
  RoundingMode javaMode(boolean negative) {
    return switch (mode) {
      case "ceil" -> RoundingMode.CEILING;
      case "floor" -> RoundingMode.FLOOR;
      case "expand" -> RoundingMode.UP;
      case "trunc" -> RoundingMode.DOWN;
      case "halfCeil" -> negative ? RoundingMode.HALF_DOWN : RoundingMode.HALF_UP;
      case "halfFloor" -> negative ? RoundingMode.HALF_UP : RoundingMode.HALF_DOWN;
      case "halfTrunc" -> RoundingMode.HALF_DOWN;
      case "halfEven" -> RoundingMode.HALF_EVEN;
      default -> RoundingMode.HALF_UP;
    };
  }

  Precision precision() {
    return trailingZeros.equals("auto")
        ? digits()
        : digits().trailingZeroDisplay(NumberFormatter.TrailingZeroDisplay.HIDE_IF_WHOLE);
  }

  private Precision digits() {
    if (fraction == null) {
      Bounds bounds = Objects.requireNonNull(significant);
      return Precision.minMaxSignificantDigits(bounds.least, bounds.most);
    } else if (increment != 1) {
      return Precision.increment(BigDecimal.valueOf(increment, fraction.most));
    }
    FractionPrecision places = Precision.minMaxFraction(fraction.least, fraction.most);
    return significant == null
        ? places
        : places.withSignificantDigits(
            significant.least,
            significant.most,
            priority.equals("morePrecision")
                ? NumberFormatter.RoundingPriority.RELAXED
                : NumberFormatter.RoundingPriority.STRICT);
  }
}
