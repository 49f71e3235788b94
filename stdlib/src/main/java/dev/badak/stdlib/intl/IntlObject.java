package dev.badak.stdlib.intl;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.CurrencyDisplayNames;
import com.ibm.icu.text.NumberingSystem;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.locale.Keywords;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.number.Measure;
import dev.badak.stdlib.temporal.calendar.Calendars;
import dev.badak.stdlib.zone.Zone;
import java.util.Collection;
import java.util.TreeSet;
import java.util.stream.Stream;

/** ECMA-402 #sec-function-properties-of-the-intl-object */
final class IntlObject {
  private IntlObject() {}

  @Builtin(name = "getCanonicalLocales", length = 1)
  static JsArray getCanonicalLocales(Realm realm, Object self, Object locales) {
    return JsArray.copyOf(
        realm, LanguageTag.listOf(realm, locales).stream().map(LanguageTag::toString).toList());
  }

  @Builtin(name = "supportedValuesOf", length = 1)
  static JsArray supportedValuesOf(Realm realm, Object self, Object key) {
    String kind = Conversions.toText(key);
    StackRoom.ensureAmple();
    Collection<String> values =
        switch (kind) {
          case "calendar" -> Calendars.IDS;
          case "collation" -> Keywords.collations(Collator.getKeywordValues("collation"));
          case "currency" -> CurrencyDisplayNames.getInstance(ULocale.ENGLISH).nameMap().values();
          case "numberingSystem" ->
              Stream.of(NumberingSystem.getAvailableNames())
                  .filter(Keywords::isNumberingSystem)
                  .toList();
          case "timeZone" -> Zone.primaryIds();
          case "unit" -> Measure.UNITS;
          default -> throw Errors.rangeError("Invalid key : " + kind);
        };
    return JsArray.copyOf(realm, new TreeSet<>(values));
  }
}
