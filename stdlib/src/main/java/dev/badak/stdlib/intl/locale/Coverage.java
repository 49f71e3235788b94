package dev.badak.stdlib.intl.locale;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.service.Memo;
import dev.badak.stdlib.intl.service.OptionReader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The locales for which ICU has one kind of data. */
public enum Coverage {
  FORMATS,
  COLLATION,
  PLURALS;

  private record Names(Set<String> all) {}

  /** The longest available prefix of a tag's base name. */
  @Nullable String match(Realm realm, LanguageTag tag) {
    Set<String> names = Memo.get(realm, Names.class, this, this::list).all;
    String name = tag.base().toString();
    while (!names.contains(name)) {
      int last = name.lastIndexOf('-');
      if (last < 0) {
        return null;
      }
      name = name.substring(0, last);
    }
    return name;
  }

  /** ECMA-402 #sec-filterlocales */
  public JsArray supportedLocalesOf(Realm realm, Object locales, Object options, String owner) {
    List<LanguageTag> requested = LanguageTag.listOf(realm, locales);
    OptionReader.lenient(realm, options, owner).checkLocaleMatcher();
    return JsArray.copyOf(
        realm,
        requested.stream()
            .filter(tag -> match(realm, tag) != null)
            .map(LanguageTag::toString)
            .toList());
  }

  private Names list() {
    ULocale[] locales =
        switch (this) {
          case FORMATS -> ULocale.getAvailableLocales();
          case COLLATION -> Collator.getAvailableULocales();
          case PLURALS -> PluralRules.getAvailableULocales();
        };
    Set<String> names = new HashSet<>();
    for (ULocale locale : locales) {
      String name = locale.getName().replace('_', '-');
      names.add(name);
      if (name.length() > "xx-Xxxx-".length() && !locale.getCountry().isEmpty()) {
        // zh-TW is the usual name of zh-Hant-TW.
        names.add(locale.getLanguage() + "-" + locale.getCountry());
      }
    }
    return new Names(names);
  }
}
