package dev.badak.stdlib.intl.number;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.Keywords;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.service.LegacyConstructor;
import dev.badak.stdlib.intl.service.Memo;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Part;
import dev.badak.stdlib.intl.service.Report;
import dev.badak.stdlib.intl.service.Service;
import java.util.List;

/** ECMA-402 #numberformat-objects */
public final class JsNumberFormat extends Service {
  private record Resolved(String locale, NumberWriter writer) {}

  private final String locale;
  private final NumberWriter writer;

  private JsNumberFormat(JsObject prototype, Resolved resolved) {
    super(prototype);
    locale = resolved.locale;
    writer = resolved.writer;
  }

  /** The {@code toLocaleString} of a number or a BigInt. */
  public static String localize(
      Realm realm, Object value, Object locales, Object options, String method) {
    return resolve(realm, locales, options, method).writer.format(Amounts.of(value)).toString();
  }

  private static Resolved resolve(Realm realm, Object locales, Object given, String owner) {
    return Memo.forCall(
        realm,
        Resolved.class,
        locales,
        given,
        () -> {
          Negotiation choice =
              new Negotiation(realm, Coverage.FORMATS, LanguageTag.listOf(realm, locales));
          OptionReader options = OptionReader.lenient(realm, given, owner);
          options.checkLocaleMatcher();
          String digits = choice.numberingSystem(Keywords.option(options, "numberingSystem"));
          return new Resolved(
              choice.tag(), NumberStyle.read(options, choice.base(), digits).writer(realm));
        });
  }

  @Builtin(name = "NumberFormat", kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    return new JsNumberFormat(
        prototypeFor(realm, newTarget, Intrinsic.INTL_NUMBER_FORMAT_PROTOTYPE),
        resolve(realm, locales, options, "Intl.NumberFormat"));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    JsNumberFormat format = unwrap(realm, self, "Intl.NumberFormat.prototype.resolvedOptions");
    NumberStyle style = format.writer.style;
    Report report =
        new Report(realm)
            .add("locale", format.locale)
            .add("numberingSystem", style.numberingSystem());
    style.measure().report(report);
    style.rounding().reportDigits(report);
    report
        .add("useGrouping", style.grouping() == null ? false : style.grouping())
        .add("notation", style.notation())
        .add("compactDisplay", style.compactDisplay())
        .add("signDisplay", style.signDisplay());
    style.rounding().reportRules(report);
    return report.build();
  }

  @Builtin(name = "formatToParts", length = 1)
  static JsArray formatToParts(Realm realm, Object self, Object value) {
    NumberWriter writer = writer(self, "Intl.NumberFormat.prototype.formatToParts");
    return Part.toArray(realm, writer.parts(Amounts.of(value)));
  }

  @Builtin(name = "format", kind = Builtin.Kind.GETTER)
  static JsFunction format(Realm realm, Object self) {
    JsNumberFormat format = unwrap(realm, self, "Intl.NumberFormat.prototype.format");
    return format.bound(
        realm,
        1,
        (_, arguments) -> format.writer.format(Amounts.of(Code.arg(arguments, 0))).toString());
  }

  @Builtin(name = "formatRange", length = 2)
  static String formatRange(Realm realm, Object self, Object start, Object end) {
    NumberWriter writer = writer(self, "Intl.NumberFormat.prototype.formatRange");
    List<Number> ends = Amounts.range(start, end);
    return writer.formatRange(ends.getFirst(), ends.getLast()).toString();
  }

  @Builtin(name = "formatRangeToParts", length = 2)
  static JsArray formatRangeToParts(Realm realm, Object self, Object start, Object end) {
    NumberWriter writer = writer(self, "Intl.NumberFormat.prototype.formatRangeToParts");
    List<Number> ends = Amounts.range(start, end);
    return Part.toRangeArray(realm, writer.rangeParts(ends.getFirst(), ends.getLast()));
  }

  private static NumberWriter writer(Object self, String method) {
    return Family.receiver(self, JsNumberFormat.class, method).writer;
  }

  private static JsNumberFormat unwrap(Realm realm, Object self, String method) {
    return LegacyConstructor.unwrap(
        realm, self, JsNumberFormat.class, Intrinsic.INTL_NUMBER_FORMAT, method);
  }
}
