package dev.badak.stdlib.intl.text;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.locale.DefaultLocale;
import dev.badak.stdlib.intl.locale.LanguageTag;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds the rules for {@code toLocaleLowerCase} and {@code toLocaleUpperCase}. */
public final class LocaleCase {
  private static final Set<String> TAILORED = Set.of("az", "el", "lt", "tr");

  private LocaleCase() {}

  /** The first requested language if it has rules of its own, and otherwise the root locale. */
  public static Locale rulesFor(Realm realm, Object locales) {
    if (locales == UNDEFINED && !mayBeTailored(DefaultLocale.requested(realm))) {
      return Locale.ROOT;
    }
    List<LanguageTag> tags = LanguageTag.listOf(realm, locales);
    LanguageTag tag =
        tags.isEmpty() ? LanguageTag.of(realm, DefaultLocale.of(realm)) : tags.getFirst();
    String language = tag.base().language();
    return TAILORED.contains(language) ? Locale.of(language) : Locale.ROOT;
  }

  /** Spares most programs the loading of ICU. A longer name may be an alias. */
  private static boolean mayBeTailored(String name) {
    int end = name.indexOf('-');
    String language = (end < 0 ? name : name.substring(0, end)).toLowerCase(Locale.ROOT);
    return language.length() > 2 || TAILORED.contains(language);
  }
}
