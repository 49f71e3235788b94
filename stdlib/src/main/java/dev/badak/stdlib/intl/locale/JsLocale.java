package dev.badak.stdlib.intl.locale;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.service.OptionReader;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** ECMA-402 #locale-objects */
public final class JsLocale extends JsObject {
  /** The values of the keyword {@code fw}, by the number of the day. */
  static final List<String> WEEKDAYS =
      List.of("sun", "mon", "tue", "wed", "thu", "fri", "sat", "sun");

  final LanguageTag tag;

  JsLocale(JsObject prototype, LanguageTag tag) {
    super(prototype);
    this.tag = tag;
  }

  static LanguageTag tagOf(Object self, String method) {
    return Family.receiver(self, JsLocale.class, "Intl.Locale.prototype." + method).tag;
  }

  @Builtin(name = "Locale", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object name, Object given) {
    JsObject prototype =
        Family.prototypeFor(newTarget, "Intl.Locale", Intrinsic.INTL_LOCALE_PROTOTYPE);
    if (!Strings.isString(name) && !(name instanceof JsObject)) {
      throw Errors.typeError("First argument to Intl.Locale constructor can't be empty or missing");
    }
    String text = name instanceof JsLocale other ? other.tag.toString() : Conversions.toText(name);
    OptionReader options = OptionReader.lenient(realm, given, "Intl.Locale");
    LanguageTag tag = LanguageTag.of(realm, text);
    if (given == UNDEFINED) {
      return new JsLocale(prototype, tag);
    }
    LanguageTag changed =
        tag.with(baseName(options, tag.base()))
            .with("ca", Keywords.option(options, "calendar"))
            .with("co", Keywords.option(options, "collation"))
            .with("fw", firstDay(options))
            .with("hc", HourCycles.option(options))
            .with("kf", options.optional("caseFirst", "upper", "lower", "false"))
            .with("kn", Objects.toString(options.flag("numeric"), null))
            .with("nu", Keywords.option(options, "numberingSystem"));
    return new JsLocale(prototype, changed.canonical());
  }

  private static BaseName baseName(OptionReader options, BaseName old) {
    String language = subtag(options, "language", Subtags::isLanguage, old.language());
    String script = subtag(options, "script", Subtags::isScript, old.script());
    String region = subtag(options, "region", Subtags::isRegion, old.region());
    String variants = subtag(options, "variants", JsLocale::isVariants, "");
    return new BaseName(
        language, script, region, variants.isEmpty() ? old.variants() : Subtags.split(variants));
  }

  private static boolean isVariants(String text) {
    List<String> variants = Subtags.split(text);
    return variants.stream().filter(Subtags::isVariant).map(Subtags::lower).distinct().count()
        == variants.size();
  }

  private static @Nullable String firstDay(OptionReader options) {
    String day = options.text("firstDayOfWeek");
    if (day == null) {
      return null;
    } else if (day.length() == 1 && day.charAt(0) >= '0' && day.charAt(0) <= '7') {
      return WEEKDAYS.get(day.charAt(0) - '0');
    }
    return Subtags.lower(checked(day, Subtags::isValue));
  }

  private static String subtag(
      OptionReader options, String name, Predicate<String> form, String fallback) {
    String value = options.text(name);
    return value == null ? fallback : checked(value, form);
  }

  private static String checked(String value, Predicate<String> form) {
    if (!form.test(value)) {
      throw Errors.rangeError("Incorrect locale information provided");
    }
    return value;
  }
}
