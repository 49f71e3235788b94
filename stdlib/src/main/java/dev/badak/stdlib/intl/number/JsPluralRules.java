package dev.badak.stdlib.intl.number;

import com.ibm.icu.number.FormattedNumber;
import com.ibm.icu.text.PluralRules;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Report;
import dev.badak.stdlib.intl.service.Service;
import java.util.List;

/** ECMA-402 #pluralrules-objects. The category depends on the digits that would be shown. */
public final class JsPluralRules extends Service {
  private static final List<String> CATEGORIES =
      List.of("zero", "one", "two", "few", "many", "other");

  private final String type;
  private final NumberWriter writer;
  private final PluralRules rules;

  private JsPluralRules(JsObject prototype, Realm realm, Negotiation choice, OptionReader options) {
    super(prototype);
    options.checkLocaleMatcher();
    type = options.choice("type", "cardinal", "ordinal");
    String notation = NumberStyle.readNotation(options);
    String compact = NumberStyle.readCompactDisplay(options, notation);
    Rounding rounding = Rounding.read(options, new Rounding.Bounds(0, 3), compact != null);
    writer =
        new NumberStyle(
                choice.base(),
                "latn",
                new Measure.Plain(),
                rounding,
                notation,
                compact,
                null,
                "auto")
            .writer(realm);
    rules =
        PluralRules.forLocale(
            choice.icu(),
            type.equals("ordinal")
                ? PluralRules.PluralType.ORDINAL
                : PluralRules.PluralType.CARDINAL);
  }

  @Builtin(name = "PluralRules", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    return new JsPluralRules(
        Family.prototypeFor(newTarget, "Intl.PluralRules", Intrinsic.INTL_PLURAL_RULES_PROTOTYPE),
        realm,
        new Negotiation(realm, Coverage.PLURALS, LanguageTag.listOf(realm, locales)),
        OptionReader.lenient(realm, options, "Intl.PluralRules"));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    JsPluralRules plurals = cast(self, "Intl.PluralRules.prototype.resolvedOptions");
    NumberStyle style = plurals.writer.style;
    Report report =
        new Report(realm)
            .add("locale", style.locale())
            .add("type", plurals.type)
            .add("notation", style.notation())
            .add("compactDisplay", style.compactDisplay());
    style.rounding().reportDigits(report);
    List<String> used = CATEGORIES.stream().filter(plurals.rules.getKeywords()::contains).toList();
    report.add("pluralCategories", JsArray.copyOf(realm, used));
    style.rounding().reportRules(report);
    return report.build();
  }

  @Builtin(name = "select", length = 1)
  static String select(Realm realm, Object self, Object value) {
    JsPluralRules plurals = cast(self, "Intl.PluralRules.prototype.select");
    return plurals.rules.select(plurals.writer.format(Amounts.of(value)));
  }

  @Builtin(name = "selectRange", length = 2)
  static String selectRange(Realm realm, Object self, Object start, Object end) {
    JsPluralRules plurals = cast(self, "Intl.PluralRules.prototype.selectRange");
    List<Number> ends = Amounts.range(start, end);
    FormattedNumber first = plurals.writer.format(ends.getFirst());
    return first.toString().equals(plurals.writer.format(ends.getLast()).toString())
        ? plurals.rules.select(first)
        : plurals.rules.select(plurals.writer.formatRange(ends.getFirst(), ends.getLast()));
  }

  private static JsPluralRules cast(Object self, String method) {
    return Family.receiver(self, JsPluralRules.class, method);
  }
}
