package dev.badak.stdlib.intl.time;

import com.ibm.icu.text.DecimalFormat;
import com.ibm.icu.text.DisplayContext;
import com.ibm.icu.text.FormattedValue;
import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.text.RelativeDateTimeFormatter;
import com.ibm.icu.text.RelativeDateTimeFormatter.RelativeDateTimeUnit;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.Keywords;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.locale.Subtags;
import dev.badak.stdlib.intl.number.NumberWriter;
import dev.badak.stdlib.intl.service.Fields;
import dev.badak.stdlib.intl.service.Memo;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Part;
import dev.badak.stdlib.intl.service.Report;
import dev.badak.stdlib.intl.service.Service;
import java.util.List;
import java.util.Map;

/** ECMA-402 #relativetimeformat-objects */
public final class JsRelativeTimeFormat extends Service {
  private static final Map<String, RelativeDateTimeUnit> UNITS =
      Map.of(
          "second", RelativeDateTimeUnit.SECOND,
          "minute", RelativeDateTimeUnit.MINUTE,
          "hour", RelativeDateTimeUnit.HOUR,
          "day", RelativeDateTimeUnit.DAY,
          "week", RelativeDateTimeUnit.WEEK,
          "month", RelativeDateTimeUnit.MONTH,
          "quarter", RelativeDateTimeUnit.QUARTER,
          "year", RelativeDateTimeUnit.YEAR);

  private record Phrase(FormattedValue text, String unit) {}

  private final String numberingSystem;
  private final String locale;
  private final String style;
  private final String numeric;
  private final RelativeDateTimeFormatter formatter;

  private JsRelativeTimeFormat(
      JsObject prototype, Realm realm, Negotiation choice, OptionReader options) {
    super(prototype);
    options.checkLocaleMatcher();
    numberingSystem = choice.numberingSystem(Keywords.option(options, "numberingSystem"));
    locale = choice.tag();
    style = options.choice("style", "long", "short", "narrow");
    numeric = options.choice("numeric", "always", "auto");
    formatter =
        Memo.get(
            realm,
            RelativeDateTimeFormatter.class,
            List.of(choice.base(), numberingSystem, style),
            () -> formatter(Negotiation.icu(choice.base(), numberingSystem), style));
  }

  private static RelativeDateTimeFormatter formatter(ULocale locale, String style) {
    NumberFormat numbers = NumberFormat.getInstance(locale);
    if (numbers instanceof DecimalFormat decimal) {
      decimal.setMinimumGroupingDigits(DecimalFormat.MINIMUM_GROUPING_DIGITS_AUTO);
    }
    return RelativeDateTimeFormatter.getInstance(
        locale,
        numbers,
        RelativeDateTimeFormatter.Style.valueOf(Subtags.upper(style)),
        DisplayContext.CAPITALIZATION_NONE);
  }

  @Builtin(name = "RelativeTimeFormat", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    String name = "Intl.RelativeTimeFormat";
    return new JsRelativeTimeFormat(
        Family.prototypeFor(newTarget, name, Intrinsic.INTL_RELATIVE_TIME_FORMAT_PROTOTYPE),
        realm,
        new Negotiation(realm, Coverage.FORMATS, LanguageTag.listOf(realm, locales)),
        OptionReader.lenient(realm, options, name));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    JsRelativeTimeFormat format =
        Family.receiver(
            self, JsRelativeTimeFormat.class, "Intl.RelativeTimeFormat.prototype.resolvedOptions");
    return new Report(realm)
        .add("locale", format.locale)
        .add("style", format.style)
        .add("numeric", format.numeric)
        .add("numberingSystem", format.numberingSystem)
        .build();
  }

  @Builtin(name = "format", length = 2)
  static String format(Realm realm, Object self, Object value, Object unit) {
    return phrase(self, value, unit, "Intl.RelativeTimeFormat.prototype.format").text.toString();
  }

  @Builtin(name = "formatToParts", length = 2)
  static JsArray formatToParts(Realm realm, Object self, Object value, Object unit) {
    Phrase phrase = phrase(self, value, unit, "Intl.RelativeTimeFormat.prototype.formatToParts");
    List<Part> parts = Fields.split(phrase.text, (field, _) -> NumberWriter.partName(field));
    return Part.toArray(
        realm,
        parts.stream().map(part -> part.isLiteral() ? part : part.with(phrase.unit)).toList());
  }

  private static Phrase phrase(Object self, Object value, Object unitName, String method) {
    JsRelativeTimeFormat format = Family.receiver(self, JsRelativeTimeFormat.class, method);
    double amount = Conversions.toNumber(value);
    String name = Conversions.toText(unitName);
    if (!Double.isFinite(amount)) {
      throw Errors.rangeError("Value need to be finite number for " + method + "()");
    }
    String singular = name.endsWith("s") ? name.substring(0, name.length() - 1) : name;
    RelativeDateTimeUnit unit = UNITS.get(singular);
    if (unit == null) {
      throw Errors.rangeError("Invalid unit argument for " + method + "() '" + name + "'");
    }
    return new Phrase(
        format.numeric.equals("auto")
            ? format.formatter.formatToValue(amount, unit)
            : format.formatter.formatNumericToValue(amount, unit),
        singular);
  }
}
