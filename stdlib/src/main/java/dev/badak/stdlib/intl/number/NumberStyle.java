package dev.badak.stdlib.intl.number;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import com.ibm.icu.number.IntegerWidth;
import com.ibm.icu.number.Notation;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.NumberFormatter.GroupingStrategy;
import com.ibm.icu.number.NumberFormatter.SignDisplay;
import com.ibm.icu.number.UnlocalizedNumberFormatter;
import com.ibm.icu.util.Currency;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.service.Memo;
import dev.badak.stdlib.intl.service.OptionReader;
import org.jspecify.annotations.Nullable;

/**
 * All that decides how a number is written. Equal styles share a {@link NumberWriter}.
 *
 * @param compactDisplay null unless the notation is compact
 * @param grouping null for none
 */
public record NumberStyle(
    String locale,
    String numberingSystem,
    Measure measure,
    Rounding rounding,
    String notation,
    @Nullable String compactDisplay,
    @Nullable String grouping,
    String signDisplay) {

  static String readNotation(OptionReader options) {
    return options.choice("notation", "standard", "scientific", "engineering", "compact");
  }

  static @Nullable String readCompactDisplay(OptionReader options, String notation) {
    String display = options.choice("compactDisplay", "short", "long");
    return notation.equals("compact") ? display : null;
  }

  /** Reads the options of a number format that follow those for the locale. */
  static NumberStyle read(OptionReader options, String locale, String numberingSystem) {
    Measure measure = Measure.read(options);
    String notation = readNotation(options);
    boolean compact = notation.equals("compact");
    Rounding.Bounds usual = new Rounding.Bounds(0, measure instanceof Measure.Percent ? 0 : 3);
    if (measure instanceof Measure.Money money && notation.equals("standard")) {
      int digits = Currency.getInstance(money.code()).getDefaultFractionDigits();
      usual = new Rounding.Bounds(digits, digits);
    }
    return new NumberStyle(
        locale,
        numberingSystem,
        measure,
        Rounding.read(options, usual, compact),
        notation,
        readCompactDisplay(options, notation),
        readGrouping(options, compact ? "min2" : "auto"),
        options.choice("signDisplay", "auto", "never", "always", "exceptZero", "negative"));
  }

  private static @Nullable String readGrouping(OptionReader options, String usual) {
    Object value = options.raw("useGrouping");
    if (value == UNDEFINED) {
      return usual;
    } else if (value.equals(true)) {
      return "always";
    } else if (!Conversions.toBoolean(value)) {
      return null;
    }
    String text = Conversions.toText(value);
    return text.equals("true") || text.equals("false")
        ? usual
        : options.among("useGrouping", text, "min2", "auto", "always");
  }

  public NumberWriter writer(Realm realm) {
    return Memo.get(realm, NumberWriter.class, this, () -> new NumberWriter(this));
  }

  /** ICU's formatter for the numbers of one sign. */
  UnlocalizedNumberFormatter configure(boolean negative) {
    return measure
        .configure(NumberFormatter.with())
        .notation(icuNotation())
        .precision(rounding.precision())
        .roundingMode(rounding.javaMode(negative))
        .integerWidth(IntegerWidth.zeroFillTo(rounding.integerDigits()))
        .grouping(icuGrouping())
        .sign(icuSign());
  }

  private Notation icuNotation() {
    return switch (notation) {
      case "scientific" -> Notation.scientific();
      case "engineering" -> Notation.engineering();
      case "compact" ->
          "long".equals(compactDisplay) ? Notation.compactLong() : Notation.compactShort();
      default -> Notation.simple();
    };
  }

  private GroupingStrategy icuGrouping() {
    return switch (grouping) {
      case null -> GroupingStrategy.OFF;
      case "min2" -> GroupingStrategy.MIN2;
      case "always" -> GroupingStrategy.ON_ALIGNED;
      default -> GroupingStrategy.AUTO;
    };
  }

  private SignDisplay icuSign() {
    boolean accounting =
        measure instanceof Measure.Money money && money.sign().equals("accounting");
    return switch (signDisplay) {
      case "never" -> SignDisplay.NEVER;
      case "always" -> accounting ? SignDisplay.ACCOUNTING_ALWAYS : SignDisplay.ALWAYS;
      case "exceptZero" ->
          accounting ? SignDisplay.ACCOUNTING_EXCEPT_ZERO : SignDisplay.EXCEPT_ZERO;
      case "negative" -> accounting ? SignDisplay.ACCOUNTING_NEGATIVE : SignDisplay.NEGATIVE;
      default -> accounting ? SignDisplay.ACCOUNTING : SignDisplay.AUTO;
    };
  }
}
