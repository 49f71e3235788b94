package dev.badak.stdlib.intl.locale;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.NumberingSystem;
import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.temporal.calendar.Calendars;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of a tag's keywords: their canonical forms, and which of them are supported. */
public final class Keywords {
  private Keywords() {}

  /** Reads an option that stands for a keyword's value, such as {@code calendar}. */
  public static @Nullable String option(OptionReader options, String name) {
    String value = options.text(name);
    if (value != null && !Subtags.isValue(value)) {
      throw Errors.rangeError("Invalid " + name + " : " + value);
    }
    return value == null ? null : Subtags.lower(value);
  }

  public static String canonical(String key, String value) {
    String replaced = unaliased(key, value);
    return replaced.equals("true") ? "" : replaced;
  }

  static String unaliased(String key, String value) {
    if (value.isEmpty()) {
      return value;
    }
    String replaced =
        key.equals("sd") || key.equals("rg")
            ? ULocale.createCanonical("und@" + key + "=" + value).getKeywordValue(key)
            : ULocale.toUnicodeLocaleType(key, value);
    return replaced == null ? value : Subtags.lower(replaced);
  }

  /** Only systems with ten digits are supported. */
  public static boolean isNumberingSystem(String name) {
    NumberingSystem system = NumberingSystem.getInstanceByName(name);
    return system != null && !system.isAlgorithmic() && system.getRadix() == 10;
  }

  /** The orders that a locale can be asked to sort in, besides its usual one. */
  public static List<String> collations(ULocale locale) {
    return collations(Collator.getKeywordValuesForLocale("collation", locale, false));
  }

  public static List<String> collations(String[] icuNames) {
    return Arrays.stream(icuNames)
        .map(name -> unaliased("co", name))
        .filter(name -> !name.equals("standard") && !name.equals("search"))
        .sorted()
        .distinct()
        .toList();
  }

  /** The calendars in use in a locale's region, the commonest first. */
  public static List<String> calendars(ULocale locale) {
    return Arrays.stream(Calendar.getKeywordValuesForLocale("calendar", locale, true))
        .map(name -> unaliased("ca", name))
        .filter(Calendars.IDS::contains)
        .toList();
  }
}
