package dev.badak.stdlib.intl.locale;

import static dev.badak.runtime.builtin.Builtin.Kind.GETTER;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** The members of {@code Intl.Locale.prototype} that concern the tag itself. */
public final class LocalePrototype {
  private LocalePrototype() {}

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self) {
    return JsLocale.tagOf(self, "toString").toString();
  }

  @Builtin(name = "maximize")
  static JsObject maximize(Realm realm, Object self) {
    LanguageTag tag = JsLocale.tagOf(self, "maximize");
    return create(realm, tag.with(tag.base().maximized()));
  }

  @Builtin(name = "minimize")
  static JsObject minimize(Realm realm, Object self) {
    LanguageTag tag = JsLocale.tagOf(self, "minimize");
    return create(realm, tag.with(tag.base().minimized()));
  }

  @Builtin(name = "language", kind = GETTER)
  static String language(Realm realm, Object self) {
    return JsLocale.tagOf(self, "language").base().language();
  }

  @Builtin(name = "script", kind = GETTER)
  static Object script(Realm realm, Object self) {
    return unlessEmpty(JsLocale.tagOf(self, "script").base().script());
  }

  @Builtin(name = "region", kind = GETTER)
  static Object region(Realm realm, Object self) {
    return unlessEmpty(JsLocale.tagOf(self, "region").base().region());
  }

  @Builtin(name = "variants", kind = GETTER)
  static Object variants(Realm realm, Object self) {
    return unlessEmpty(String.join("-", JsLocale.tagOf(self, "variants").base().variants()));
  }

  @Builtin(name = "baseName", kind = GETTER)
  static String baseName(Realm realm, Object self) {
    return JsLocale.tagOf(self, "baseName").base().toString();
  }

  @Builtin(name = "calendar", kind = GETTER)
  static Object calendar(Realm realm, Object self) {
    return keyword(self, "calendar", "ca");
  }

  @Builtin(name = "caseFirst", kind = GETTER)
  static Object caseFirst(Realm realm, Object self) {
    return keyword(self, "caseFirst", "kf");
  }

  @Builtin(name = "collation", kind = GETTER)
  static Object collation(Realm realm, Object self) {
    return keyword(self, "collation", "co");
  }

  @Builtin(name = "firstDayOfWeek", kind = GETTER)
  static Object firstDayOfWeek(Realm realm, Object self) {
    return keyword(self, "firstDayOfWeek", "fw");
  }

  @Builtin(name = "hourCycle", kind = GETTER)
  static Object hourCycle(Realm realm, Object self) {
    return keyword(self, "hourCycle", "hc");
  }

  @Builtin(name = "numeric", kind = GETTER)
  static boolean numeric(Realm realm, Object self) {
    return keyword(self, "numeric", "kn").equals("");
  }

  @Builtin(name = "numberingSystem", kind = GETTER)
  static Object numberingSystem(Realm realm, Object self) {
    return keyword(self, "numberingSystem", "nu");
  }

  private static Object keyword(Object self, String getter, String key) {
    String value = JsLocale.tagOf(self, getter).keywords().get(key);
    return value == null ? UNDEFINED : value;
  }

  private static Object unlessEmpty(String subtag) {
    return subtag.isEmpty() ? UNDEFINED : subtag;
  }

  private static JsObject create(Realm realm, LanguageTag tag) {
    return new JsLocale(realm.intrinsic(Intrinsic.INTL_LOCALE_PROTOTYPE), tag);
  }
}
