package dev.badak.stdlib.intl.time;

import com.ibm.icu.text.DateFormatSymbols;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.stdlib.intl.locale.HourCycles;
import dev.badak.stdlib.intl.locale.Negotiation;
import dev.badak.stdlib.intl.service.Part;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.Calendars;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A date pattern, compiled to a list of fields. ICU's own formatter would bring ICU's calendars and
 * zone rules, which differ here and there from those of Date and Temporal.
 */
final class DateWriter {
  private static final int NOON = 12;

  final DatePattern pattern;
  private final DateStyle style;
  private final Calendar calendar;
  private final DateField[] fields;
  private final List<String> partNames;
  private @Nullable RangeWriter ranges;

  DateWriter(DateStyle style, DatePattern pattern) {
    this.style = style;
    this.pattern = pattern;
    // The ISO calendar has no eras of its own to show.
    calendar =
        Objects.requireNonNull(
            Calendars.find(style.calendar().equals("iso8601") ? "gregory" : style.calendar()));
    ULocale common =
        Negotiation.icu(style.locale(), style.numberingSystem())
            .setKeywordValue("calendar", "gregorian");
    DateFormatSymbols gregorian = DateFormatSymbols.getInstance(common);
    CalendarFields dates = new CalendarFields(style, gregorian);
    fields =
        pattern.tokens().stream()
            .map(token -> compile(token, common, dates))
            .toArray(DateField[]::new);
    partNames = pattern.tokens().stream().map(DateWriter::partName).toList();
  }

  String format(Moment moment) {
    Reading reading = Reading.of(moment, calendar);
    StringBuilder out = new StringBuilder(48);
    for (DateField field : fields) {
      field.write(out, reading);
    }
    return out.toString();
  }

  List<Part> parts(Moment moment) {
    Reading reading = Reading.of(moment, calendar);
    List<Part> parts = new ArrayList<>(fields.length);
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < fields.length; i++) {
      out.setLength(0);
      fields[i].write(out, reading);
      parts.add(new Part(partNames.get(i), out.toString()));
    }
    return parts;
  }

  List<Part> rangeParts(Moment start, Moment end) {
    if (ranges == null) {
      StackRoom.ensureAmple();
      ranges = new RangeWriter(style, pattern);
    }
    List<Part> range = ranges.parts(start, end);
    return range.stream().allMatch(part -> Part.SHARED.equals(part.detail()))
        ? parts(start).stream().map(part -> part.with(Part.SHARED)).toList()
        : range;
  }

  private static String partName(DatePattern.Token token) {
    Component component = token.component();
    return switch (token.letter()) {
      case 'a' -> "dayPeriod";
      case 'r' -> "relatedYear";
      case 'U' -> "yearName";
      case 'S' -> "fractionalSecond";
      default -> component == null ? Part.LITERAL : component.option;
    };
  }

  private DateField compile(DatePattern.Token token, ULocale locale, CalendarFields dates) {
    Component component = token.component();
    if (token.letter() == 'a' || component == Component.DAY_PERIOD) {
      return dayPeriod(token, locale);
    } else if (component == null) {
      String text = token.text();
      return (out, _) -> out.append(text);
    }
    int width = token.width();
    Numerals numerals = Numerals.of(locale, numberingOf(token.letter()));
    return switch (component) {
      case ERA -> dates.era(width);
      case YEAR -> dates.year(token, numerals);
      case MONTH -> dates.month(token, numerals);
      case WEEKDAY -> dates.weekday(token);
      case DAY -> (out, reading) -> numerals.write(out, reading.date().day(), width);
      case HOUR -> hour(token, numerals);
      case MINUTE -> (out, reading) -> numerals.write(out, reading.minute(), width);
      case SECOND -> (out, reading) -> numerals.write(out, reading.second(), width);
      case FRACTION -> {
        int dropped = Math.powExact(10, 3 - width);
        yield (out, reading) -> numerals.write(out, reading.millisecond() / dropped, width);
      }
      default -> new ZoneField(locale, token);
    };
  }

  private String numberingOf(char letter) {
    if (letter == 'y' && style.calendar().equals("japanese") && style.locale().startsWith("ja")) {
      // The first year of a reign is 元年, but only where the year is spelled out.
      boolean spelled = pattern.tokens().stream().anyMatch(token -> token.text().contains("年"));
      return spelled ? "jpanyear" : style.numberingSystem();
    }
    for (String entry : pattern.numerals().split(";", -1)) {
      if (entry.startsWith(letter + "=")) {
        return entry.substring(2);
      } else if (!entry.isEmpty() && !entry.contains("=") && "yMd".indexOf(letter) >= 0) {
        return entry;
      }
    }
    return style.numberingSystem();
  }

  private static DateField hour(DatePattern.Token token, Numerals numerals) {
    String cycle = HourCycles.named(token.letter());
    int length = HourCycles.isTwelve(cycle) ? 12 : 24;
    int first = cycle.equals("h12") || cycle.equals("h24") ? length : 0;
    int width = token.width();
    return (out, reading) -> {
      int hour = reading.hour() % length;
      numerals.write(out, hour == 0 ? first : hour, width);
    };
  }

  /** Asks ICU what each hour is called, and noon itself, since it has no table of that to give. */
  private DateField dayPeriod(DatePattern.Token token, ULocale locale) {
    SimpleDateFormat probe = new SimpleDateFormat(token.text() + "|m", locale);
    probe.setTimeZone(TimeZone.GMT_ZONE);
    String[] byHour = new String[24];
    Arrays.setAll(byHour, hour -> periodAt(probe, Duration.ofHours(hour).plusMinutes(1)));
    String noon = periodAt(probe, Duration.ofHours(NOON));
    Set<Component> shown = pattern.fields().keySet();
    boolean minutes = shown.contains(Component.MINUTE);
    boolean seconds = shown.contains(Component.SECOND);
    return (out, reading) -> {
      boolean looksLikeNoon =
          reading.hour() == NOON
              && (!minutes || reading.minute() == 0)
              && (!seconds || reading.second() == 0);
      out.append(looksLikeNoon ? noon : byHour[reading.hour()]);
    };
  }

  private static String periodAt(SimpleDateFormat probe, Duration time) {
    String text = probe.format(time.toMillis());
    return DatePattern.plainSpaces(text.substring(0, text.indexOf('|')));
  }

  static String[] plain(String[] names) {
    return Arrays.stream(names).map(DatePattern::plainSpaces).toArray(String[]::new);
  }
}
