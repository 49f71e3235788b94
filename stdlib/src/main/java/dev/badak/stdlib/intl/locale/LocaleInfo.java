package dev.badak.stdlib.intl.locale;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import com.ibm.icu.text.NumberingSystem;
import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.service.Report;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The methods of {@code Intl.Locale.prototype} that tell what is usual in a locale. */
public final class LocaleInfo {
  private LocaleInfo() {}

  @Builtin(name = "getCalendars")
  static JsArray getCalendars(Realm realm, Object self) {
    LanguageTag tag = JsLocale.tagOf(self, "getCalendars");
    return keywordOr(realm, tag, "ca", () -> Keywords.calendars(regional(tag)));
  }

  @Builtin(name = "getCollations")
  static JsArray getCollations(Realm realm, Object self) {
    LanguageTag tag = JsLocale.tagOf(self, "getCollations");
    return keywordOr(
        realm, tag, "co", () -> Keywords.collations(nearest(realm, Coverage.COLLATION, tag)));
  }

  @Builtin(name = "getHourCycles")
  static JsArray getHourCycles(Realm realm, Object self) {
    LanguageTag tag = JsLocale.tagOf(self, "getHourCycles");
    return keywordOr(realm, tag, "hc", () -> List.of(HourCycles.of(regional(tag)).preferred()));
  }

  @Builtin(name = "getNumberingSystems")
  static JsArray getNumberingSystems(Realm realm, Object self) {
    LanguageTag tag = JsLocale.tagOf(self, "getNumberingSystems");
    ULocale locale = nearest(realm, Coverage.FORMATS, tag);
    return keywordOr(
        realm, tag, "nu", () -> List.of(NumberingSystem.getInstance(locale).getName()));
  }

  @Builtin(name = "getTimeZones")
  static Object getTimeZones(Realm realm, Object self) {
    String region = JsLocale.tagOf(self, "getTimeZones").base().region();
    return region.isEmpty() ? UNDEFINED : JsArray.copyOf(realm, zonesIn(region));
  }

  private static List<String> zonesIn(String region) {
    return TimeZone.getAvailableIDs(TimeZone.SystemTimeZoneType.CANONICAL_LOCATION, region, null)
        .stream()
        .map(TimeZone::getIanaID)
        .sorted()
        .toList();
  }

  @Builtin(name = "getTextInfo")
  static JsObject getTextInfo(Realm realm, Object self) {
    ULocale locale = JsLocale.tagOf(self, "getTextInfo").base().withoutVariants();
    return new Report(realm).add("direction", locale.isRightToLeft() ? "rtl" : "ltr").build();
  }

  @Builtin(name = "getWeekInfo")
  static JsObject getWeekInfo(Realm realm, Object self) {
    LanguageTag tag = JsLocale.tagOf(self, "getWeekInfo");
    Calendar.WeekData week = Calendar.getWeekDataForRegion(regional(tag).getCountry());
    int named = JsLocale.WEEKDAYS.lastIndexOf(tag.keywords().getOrDefault("fw", ""));
    SortedSet<Integer> weekend = new TreeSet<>(Set.of(fromMonday(week.weekendCease)));
    for (int day = week.weekendOnset; day != week.weekendCease; day = day % 7 + 1) {
      weekend.add(fromMonday(day));
    }
    return new Report(realm)
        .add("firstDay", named > 0 ? named : fromMonday(week.firstDayOfWeek))
        .add("weekend", JsArray.copyOf(realm, weekend))
        .build();
  }

  /** ICU counts the days from Sunday. */
  private static int fromMonday(int day) {
    return (day + 5) % 7 + 1;
  }

  private static JsArray keywordOr(
      Realm realm, LanguageTag tag, String key, Supplier<List<String>> usual) {
    String value = tag.keywords().get(key);
    return JsArray.copyOf(realm, value == null ? usual.get() : List.of(value));
  }

  private static ULocale nearest(Realm realm, Coverage coverage, LanguageTag tag) {
    String match = coverage.match(realm, tag);
    return match == null ? ULocale.ROOT : ULocale.forLanguageTag(match);
  }

  /** The tag's language, in the region whose customs apply. */
  private static ULocale regional(LanguageTag tag) {
    String region =
        Stream.of(
                regionIn(tag, "rg"),
                tag.base().region(),
                regionIn(tag, "sd"),
                tag.base().maximized().region())
            .filter(Subtags::isRegion)
            .findFirst()
            .orElse("001");
    return new ULocale(tag.base().language(), region);
  }

  /** A subdivision's code starts with that of its region. */
  private static String regionIn(LanguageTag tag, String key) {
    String code = tag.keywords().getOrDefault(key, "");
    return code.isEmpty() ? code : code.substring(0, Character.isDigit(code.charAt(0)) ? 3 : 2);
  }
}
