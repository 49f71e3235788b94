package dev.badak.stdlib.intl.text;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import com.ibm.icu.text.CurrencyDisplayNames;
import com.ibm.icu.text.DateTimePatternGenerator;
import com.ibm.icu.text.DisplayContext;
import com.ibm.icu.text.LocaleDisplayNames;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.locale.Subtags;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.intl.service.Report;
import dev.badak.stdlib.intl.service.Service;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** ECMA-402 #intl-displaynames-objects */
public final class JsDisplayNames extends Service {
  private static final Map<String, Integer> DATE_FIELDS =
      Map.ofEntries(
          Map.entry("era", DateTimePatternGenerator.ERA),
          Map.entry("year", DateTimePatternGenerator.YEAR),
          Map.entry("quarter", DateTimePatternGenerator.QUARTER),
          Map.entry("month", DateTimePatternGenerator.MONTH),
          Map.entry("weekOfYear", DateTimePatternGenerator.WEEK_OF_YEAR),
          Map.entry("weekday", DateTimePatternGenerator.WEEKDAY),
          Map.entry("day", DateTimePatternGenerator.DAY),
          Map.entry("dayPeriod", DateTimePatternGenerator.DAYPERIOD),
          Map.entry("hour", DateTimePatternGenerator.HOUR),
          Map.entry("minute", DateTimePatternGenerator.MINUTE),
          Map.entry("second", DateTimePatternGenerator.SECOND),
          Map.entry("timeZoneName", DateTimePatternGenerator.ZONE));

  private final String tag;
  private final ULocale locale;
  private final String style;
  private final String type;
  private final String fallback;
  private final String languageDisplay;
  private final LocaleDisplayNames names;

  private JsDisplayNames(JsObject prototype, Negotiation choice, OptionReader options) {
    super(prototype);
    options.checkLocaleMatcher();
    tag = choice.tag();
    locale = choice.icu();
    style = options.choice("style", "long", "short", "narrow");
    String given =
        options.optional(
            "type", "language", "region", "script", "currency", "calendar", "dateTimeField");
    if (given == null) {
      throw Errors.typeError("invalid_argument");
    }
    type = given;
    fallback = options.choice("fallback", "code", "none");
    languageDisplay = options.choice("languageDisplay", "dialect", "standard");
    names =
        LocaleDisplayNames.getInstance(
            locale,
            languageDisplay.equals("dialect")
                ? DisplayContext.DIALECT_NAMES
                : DisplayContext.STANDARD_NAMES,
            style.equals("long") ? DisplayContext.LENGTH_FULL : DisplayContext.LENGTH_SHORT,
            // With substitutes, a known language in an unknown region is "English (XY)".
            type.equals("language") && fallback.equals("code")
                ? DisplayContext.SUBSTITUTE
                : DisplayContext.NO_SUBSTITUTE);
  }

  @Builtin(name = "DisplayNames", length = 2, kind = Builtin.Kind.CONSTRUCTOR)
  static JsObject construct(Realm realm, Object newTarget, Object locales, Object options) {
    return new JsDisplayNames(
        Family.prototypeFor(newTarget, "Intl.DisplayNames", Intrinsic.INTL_DISPLAY_NAMES_PROTOTYPE),
        new Negotiation(realm, Coverage.FORMATS, LanguageTag.listOf(realm, locales)),
        OptionReader.strict(realm, options, "Intl.DisplayNames"));
  }

  @Builtin(name = "resolvedOptions")
  static JsObject resolvedOptions(Realm realm, Object self) {
    JsDisplayNames display = cast(self, "Intl.DisplayNames.prototype.resolvedOptions");
    return new Report(realm)
        .add("locale", display.tag)
        .add("style", display.style)
        .add("type", display.type)
        .add("fallback", display.fallback)
        .add("languageDisplay", display.type.equals("language") ? display.languageDisplay : null)
        .build();
  }

  @Builtin(name = "of", length = 1)
  static Object of(Realm realm, Object self, Object given) {
    JsDisplayNames display = cast(self, "Intl.DisplayNames.prototype.of");
    String code = display.canonical(realm, Conversions.toText(given));
    if (code == null) {
      throw Errors.rangeError("invalid_argument");
    }
    String name = display.lookUp(code);
    return name != null ? name : display.fallback.equals("code") ? code : UNDEFINED;
  }

  /** Null if the code is malformed. */
  private @Nullable String canonical(Realm realm, String code) {
    return switch (type) {
      case "language" -> {
        LanguageTag language = LanguageTag.of(realm, code);
        yield language.toString().equals(language.base().toString()) ? language.toString() : null;
      }
      case "region" -> Subtags.isRegion(code) ? Subtags.upper(code) : null;
      case "script" -> Subtags.isScript(code) ? Subtags.title(code) : null;
      case "currency" -> Subtags.isLetters(code, 3, 3) ? Subtags.upper(code) : null;
      case "calendar" -> Subtags.isValue(code) ? code.toLowerCase(Locale.ROOT) : null;
      default -> DATE_FIELDS.containsKey(code) ? code : null;
    };
  }

  @SuppressWarnings(
      "deprecation") // ICU marks the form of a script's name that V8 uses as internal.
  private @Nullable String lookUp(String code) {
    return switch (type) {
      case "language" -> names.localeDisplayName(ULocale.forLanguageTag(code));
      case "region" -> names.regionDisplayName(code);
      case "script" -> names.scriptDisplayNameInContext(code);
      case "currency" -> currency(code);
      case "calendar" -> names.keyValueDisplayName("calendar", ULocale.toLegacyType("ca", code));
      default -> dateField(Objects.requireNonNull(DATE_FIELDS.get(code)));
    };
  }

  private @Nullable String currency(String code) {
    CurrencyDisplayNames currencies = CurrencyDisplayNames.getInstance(locale, true);
    return currencies == null ? null : currencies.getName(code);
  }

  private String dateField(int field) {
    return DateTimePatternGenerator.getInstance(locale)
        .getFieldDisplayName(
            field,
            switch (style) {
              case "long" -> DateTimePatternGenerator.DisplayWidth.WIDE;
              case "short" -> DateTimePatternGenerator.DisplayWidth.ABBREVIATED;
              default -> DateTimePatternGenerator.DisplayWidth.NARROW;
            });
  }

  private static JsDisplayNames cast(Object self, String method) {
    return Family.receiver(self, JsDisplayNames.class, method);
  }
}
