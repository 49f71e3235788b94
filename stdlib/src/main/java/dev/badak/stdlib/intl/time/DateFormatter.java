package dev.badak.stdlib.intl.time;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import com.ibm.icu.util.ULocale;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.locale.Coverage;
import dev.badak.stdlib.intl.locale.HourCycles;
import dev.badak.stdlib.intl.locale.Keywords;
import dev.badak.stdlib.intl.locale.LanguageTag;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.service.Memo;
import dev.badak.stdlib.intl.service.OptionReader;
import dev.badak.stdlib.temporal.argument.Identifiers;
import dev.badak.stdlib.temporal.calendar.Calendars;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import dev.badak.stdlib.zone.DefaultZone;
import dev.badak.stdlib.zone.Zone;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The resolved options for dates and times, and a writer for each subject that has used them. */
public final class DateFormatter {
  private record Customs(String calendar, HourCycles hours) {}

  private static final String[] LENGTHS = DateStyle.LENGTHS.toArray(String[]::new);

  final String tag;
  final DateStyle style;

  /** Null for the default zone, which may change while this is cached. */
  private final @Nullable Zone zone;

  private final Map<Subject, DateWriter> writers = new EnumMap<>(Subject.class);

  /** ECMA-402 #sec-createdatetimeformat */
  private DateFormatter(Realm realm, Negotiation choice, OptionReader options, Subject subject) {
    options.checkLocaleMatcher();
    Customs usual = Memo.get(realm, Customs.class, choice.base(), () -> customs(choice.icu()));
    String calendar = calendar(choice, Keywords.option(options, "calendar"), usual);
    String digits = choice.numberingSystem(Keywords.option(options, "numberingSystem"));
    String cycle = hourCycle(choice, options, usual.hours);
    zone = zone(realm, options, subject);
    Map<Component, String> components = new EnumMap<>(Component.class);
    for (Component component : Component.ALL) {
      String spelling = component.read(options);
      if (spelling != null) {
        components.put(component, spelling);
      }
    }
    options.choice("formatMatcher", "best fit", "basic");
    tag = choice.tag();
    style =
        new DateStyle(
            choice.base(),
            calendar,
            digits,
            cycle,
            components,
            options.optional("dateStyle", LENGTHS),
            options.optional("timeStyle", LENGTHS));
    if (style.isStyled() && !components.isEmpty()) {
      throw Errors.typeError("Invalid option : option");
    } else if (style.timeStyle() != null && !subject.concernsTime()) {
      throw Errors.typeError("Invalid option : timeStyle");
    } else if (style.dateStyle() != null && !subject.concernsDate()) {
      throw Errors.typeError("Invalid option : dateStyle");
    }
  }

  static DateFormatter of(
      Realm realm, Object locales, Object options, Subject subject, String owner) {
    return Memo.forCall(
        realm,
        DateFormatter.class,
        locales,
        options,
        () ->
            new DateFormatter(
                realm,
                new Negotiation(realm, Coverage.FORMATS, LanguageTag.listOf(realm, locales)),
                OptionReader.lenient(realm, options, owner),
                subject));
  }

  /** The {@code toLocale…String} methods of a valid date. */
  public static String localize(
      Realm realm, double time, Subject subject, Object locales, Object options, String method) {
    DateFormatter formatter = of(realm, locales, options, subject, method);
    return formatter.format(realm, Moment.ofTimeValue(subject, time, formatter.zone(realm)));
  }

  /** The {@code toLocaleString} of a Temporal date or time. */
  public static String localize(
      Realm realm, JsObject value, Object locales, Object options, String method) {
    Subject subject = Objects.requireNonNull(Subject.of(value));
    DateFormatter formatter = of(realm, locales, options, subject, method);
    Zone zone = value instanceof JsZonedDateTime zoned ? zoned.zone() : formatter.zone(realm);
    return formatter.format(
        realm, Moment.ofTemporal(subject, value, zone, formatter.style.calendar()));
  }

  private static Customs customs(ULocale locale) {
    return new Customs(Keywords.calendars(locale).getFirst(), HourCycles.of(locale));
  }

  private static String calendar(Negotiation choice, @Nullable String option, Customs usual) {
    String chosen =
        choice.keyword("ca", option, name -> Calendars.IDS.contains(name) || isObserved(name));
    if (chosen == null) {
      return usual.calendar;
    }
    return isObserved(chosen) ? "islamic-tbla" : chosen;
  }

  /** These depend on sighting the moon, so ECMA-402 has a tabular calendar stand in for them. */
  private static boolean isObserved(String calendar) {
    return calendar.equals("islamic") || calendar.equals("islamic-rgsa");
  }

  private static String hourCycle(Negotiation choice, OptionReader options, HourCycles usual) {
    Boolean twelve = options.flag("hour12");
    String option = HourCycles.option(options);
    if (twelve != null) {
      return twelve ? usual.twelve() : "h23";
    }
    return Objects.requireNonNullElse(
        choice.keyword("hc", option, HourCycles::isCycle), usual.preferred());
  }

  private static @Nullable Zone zone(Realm realm, OptionReader options, Subject subject) {
    Object value = options.raw("timeZone");
    if (value == UNDEFINED) {
      return null;
    } else if (subject == Subject.ZONED_DATE_TIME) {
      throw Errors.typeError("A ZonedDateTime is written in its own time zone");
    }
    String name = Conversions.toText(value);
    return Memo.get(realm, Zone.class, name, () -> Identifiers.zoneById(name));
  }

  Zone zone(Realm realm) {
    return zone != null ? zone : DefaultZone.of(realm.agent).get();
  }

  String format(Realm realm, Moment moment) {
    return writer(realm, moment.subject()).format(moment);
  }

  DateWriter writer(Realm realm, Subject subject) {
    DateWriter writer = writers.get(subject);
    if (writer == null) {
      writer =
          Memo.get(
              realm,
              DateWriter.class,
              List.of(style, subject),
              () -> new DateWriter(style, style.patternFor(subject)));
      writers.put(subject, writer);
    }
    return writer;
  }
}
