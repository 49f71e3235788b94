package dev.badak.stdlib.intl.locale;

import com.ibm.icu.text.NumberingSystem;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.service.Memo;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the first requested locale that is available, then settles the keywords that a service
 * cares about one by one (ECMA-402 #sec-resolvelocale).
 */
public final class Negotiation {
  private record Digits(String name) {}

  private final Realm realm;
  private final String base;
  private final Map<String, String> requested;

  /** The requested keywords that took effect. */
  private final SortedMap<String, String> honoured = new TreeMap<>();

  public Negotiation(Realm realm, Coverage coverage, List<LanguageTag> tags) {
    this.realm = realm;
    for (LanguageTag tag : tags) {
      String match = coverage.match(realm, tag);
      if (match != null) {
        base = match;
        requested = tag.keywords();
        return;
      }
    }
    base = DefaultLocale.of(realm);
    requested = Map.of();
  }

  /** The option if it is supported, else the tag's keyword if that is, else null. */
  public @Nullable String keyword(
      String key, @Nullable String option, Predicate<String> supported) {
    String inTag = requested.get(key);
    String chosen = option == null ? null : Keywords.canonical(key, option);
    if (chosen == null || !supported.test(chosen)) {
      chosen = inTag != null && supported.test(inTag) ? inTag : null;
    }
    if (chosen != null && chosen.equals(inTag)) {
      honoured.put(key, chosen);
    }
    return chosen;
  }

  public String numberingSystem(@Nullable String option) {
    String chosen = keyword("nu", option, Keywords::isNumberingSystem);
    if (chosen != null) {
      return chosen;
    }
    return Memo.get(
            realm,
            Digits.class,
            base,
            () -> new Digits(NumberingSystem.getInstance(icu()).getName()))
        .name;
  }

  /** The chosen locale, without keywords. */
  public String base() {
    return base;
  }

  public ULocale icu() {
    return ULocale.forLanguageTag(base);
  }

  public static ULocale icu(String base, String numberingSystem) {
    return ULocale.forLanguageTag(base).setKeywordValue("numbers", numberingSystem);
  }

  /** The locale as {@code resolvedOptions} gives it, once the keywords are settled. */
  public String tag() {
    if (honoured.isEmpty()) {
      return base;
    }
    StringBuilder text = new StringBuilder(base).append("-u");
    LanguageTag.append(text, honoured);
    return text.toString();
  }
}
