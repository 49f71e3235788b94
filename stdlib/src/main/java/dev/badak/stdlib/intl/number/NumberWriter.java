package dev.badak.stdlib.intl.number;

import com.ibm.icu.number.FormattedNumber;
import com.ibm.icu.number.FormattedNumberRange;
import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.LocalizedNumberRangeFormatter;
import com.ibm.icu.number.NumberRangeFormatter;
import com.ibm.icu.number.UnlocalizedNumberFormatter;
import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.service.Fields;
import dev.badak.stdlib.intl.service.Part;
import java.text.Format;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes numbers in one style. */
public final class NumberWriter {
  private static final Map<Format.Field, String> PART_NAMES =
      Map.of(
          NumberFormat.Field.INTEGER, "integer",
          NumberFormat.Field.GROUPING_SEPARATOR, "group",
          NumberFormat.Field.DECIMAL_SEPARATOR, "decimal",
          NumberFormat.Field.FRACTION, "fraction",
          NumberFormat.Field.CURRENCY, "currency",
          NumberFormat.Field.MEASURE_UNIT, "unit",
          NumberFormat.Field.COMPACT, "compact",
          NumberFormat.Field.EXPONENT_SYMBOL, "exponentSeparator",
          NumberFormat.Field.EXPONENT_SIGN, "exponentMinusSign",
          NumberFormat.Field.EXPONENT, "exponentInteger");

  final NumberStyle style;
  private final ULocale locale;
  private final LocalizedNumberFormatter positive;

  /** The same as {@link #positive} unless the rounding mode depends on the sign. */
  private final LocalizedNumberFormatter negative;

  /** By the signs of the two ends. */
  private final Map<List<Boolean>, LocalizedNumberRangeFormatter> ranges = new HashMap<>();

  NumberWriter(NumberStyle style) {
    this.style = style;
    locale = Negotiation.icu(style.locale(), style.numberingSystem());
    positive = style.configure(false).locale(locale);
    negative =
        style.rounding().javaMode(true) == style.rounding().javaMode(false)
            ? positive
            : style.configure(true).locale(locale);
  }

  FormattedNumber format(Number amount) {
    return (negative != positive && Amounts.isNegative(amount) ? negative : positive)
        .format(amount);
  }

  public List<Part> parts(Number amount) {
    return Fields.split(format(amount), (field, _) -> partName(field, amount));
  }

  FormattedNumberRange formatRange(Number start, Number end) {
    List<Boolean> signs =
        negative == positive
            ? List.of(false, false)
            : List.of(Amounts.isNegative(start), Amounts.isNegative(end));
    return ranges.computeIfAbsent(signs, this::rangeFormatter).formatRange(start, end);
  }

  private LocalizedNumberRangeFormatter rangeFormatter(List<Boolean> signs) {
    StackRoom.ensureAmple();
    LocalizedNumberRangeFormatter range = NumberRangeFormatter.withLocale(locale);
    UnlocalizedNumberFormatter first = style.configure(signs.getFirst());
    return signs.getFirst().equals(signs.getLast())
        ? range.numberFormatterBoth(first)
        : range.numberFormatterFirst(first).numberFormatterSecond(style.configure(signs.getLast()));
  }

  List<Part> rangeParts(Number start, Number end) {
    return Fields.splitRange(
        formatRange(start, end),
        (field, source) -> partName(field, "endRange".equals(source) ? end : start));
  }

  private @Nullable String partName(Format.Field field, Number amount) {
    if (field == NumberFormat.Field.SIGN) {
      return Amounts.isNegative(amount) ? "minusSign" : "plusSign";
    } else if (field == NumberFormat.Field.PERCENT) {
      return style.measure() instanceof Measure.Unit ? "unit" : "percentSign";
    } else if (field == NumberFormat.Field.APPROXIMATELY_SIGN) {
      return "approximatelySign";
    } else if (field == NumberFormat.Field.INTEGER
        && amount instanceof Double value
        && !Double.isFinite(value)) {
      return value.isNaN() ? "nan" : "infinity";
    }
    return partName(field);
  }

  /** The part for a field of a finite number without a sign. */
  public static @Nullable String partName(Format.Field field) {
    return PART_NAMES.get(field);
  }
}
