package dev.badak.stdlib.intl.locale;

import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.option.Option;
import dev.badak.stdlib.intl.service.Memo;
import java.util.Locale;

/** The locale of a script that names none: the engine's option, or else the JVM's. */
public record DefaultLocale(String name) {
  private static final DefaultLocale LAST_RESORT = new DefaultLocale("en-US");

  public static String of(Realm realm) {
    return Memo.get(realm, DefaultLocale.class, Option.LOCALE, () -> choose(realm)).name;
  }

  /** The tag that was asked for, which may be neither available nor well formed. */
  public static String requested(Realm realm) {
    String setting = realm.agent.options.text(Option.LOCALE);
    // A POSIX name, such as de_DE.UTF-8@euro, may have an encoding and a modifier.
    return setting.isEmpty()
        ? Locale.getDefault().toLanguageTag()
        : setting.replace('@', '.').split("\\.", -1)[0].replace('_', '-');
  }

  private static DefaultLocale choose(Realm realm) {
    try {
      LanguageTag tag = LanguageTag.of(realm, requested(realm));
      return Coverage.FORMATS.match(realm, tag) == null
          ? LAST_RESORT
          : new DefaultLocale(tag.base().toString());
    } catch (JsException malformed) {
      // Such as C, which is no language.
      return LAST_RESORT;
    }
  }
}
