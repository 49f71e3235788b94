package dev.badak.stdlib.intl.time;

import com.ibm.icu.text.DateFormatSymbols;
import dev.badak.stdlib.intl.locale.Subtags;
import dev.badak.stdlib.temporal.calendar.CalendarDate;
import dev.badak.stdlib.temporal.calendar.MonthCode;
import java.util.List;
import java.util.Objects;

/** Makes the fields of a date: ICU's names, for the dates that Temporal's calendars work out. */
final class CalendarFields {
  private static final List<String> REIGNS = List.of("meiji", "taisho", "showa", "heisei", "reiwa");
  private static final int FIRST_YEAR_OF_A_CYCLE = 4;
  private static final int HEBREW_ADAR = 6;
  private static final int HEBREW_SECOND_ADAR = 13;

  private final DateStyle style;
  private final DateFormatSymbols gregorian;
  private final DateFormatSymbols symbols;

  CalendarFields(DateStyle style, DateFormatSymbols gregorian) {
    this.style = style;
    this.gregorian = gregorian;
    this.symbols =
        style.calendar().equals("iso8601") ? gregorian : DateFormatSymbols.getInstance(style.icu());
  }

  DateField era(int width) {
    String[] own = eras(symbols, width);
    String[] common = eras(gregorian, width);
    return (out, reading) -> {
      String era = Objects.requireNonNullElse(reading.date().era(), "");
      String[] names = era.equals("ce") || era.equals("bce") ? common : own;
      int index = eraIndex(era, names.length);
      boolean named = index < names.length && names[index] != null && !names[index].isEmpty();
      out.append(named ? DatePattern.plainSpaces(names[index]) : Subtags.upper(era));
    };
  }

  private static String[] eras(DateFormatSymbols symbols, int width) {
    return width == 5
        ? symbols.getNarrowEras()
        : width == 4 ? symbols.getEraNames() : symbols.getEras();
  }

  private static int eraIndex(String era, int count) {
    return switch (era) {
      case "ce", "roc", "bh" -> 1;
      case "am" -> count - 1;
      default -> REIGNS.contains(era) ? count - REIGNS.size() + REIGNS.indexOf(era) : 0;
    };
  }

  DateField year(DatePattern.Token token, Numerals numerals) {
    int width = token.width();
    String[] names = symbols.getYearNames(DateFormatSymbols.FORMAT, DateFormatSymbols.ABBREVIATED);
    if (token.letter() == 'U' && names != null) {
      return (out, reading) -> out.append(names[year(reading.date()) - 1]);
    } else if (token.letter() == 'r' || token.letter() == 'u') {
      return (out, reading) -> numerals.write(out, reading.date().year(), width);
    }
    return (out, reading) -> {
      int year = year(reading.date());
      numerals.write(out, width == 2 ? year % 100 : year, width);
    };
  }

  private static int year(CalendarDate date) {
    Integer inEra = date.eraYear();
    return inEra != null ? inEra : Math.floorMod(date.year() - FIRST_YEAR_OF_A_CYCLE, 60) + 1;
  }

  @SuppressWarnings(
      "deprecation") // ICU marks its only way to the names of leap months as internal.
  DateField month(DatePattern.Token token, Numerals numerals) {
    int width = token.width();
    int context = context(token);
    String[] names = DateWriter.plain(symbols.getMonths(context, size(width)));
    if (style.isCyclic()) {
      String leap =
          symbols.getLeapMonthPattern(width < 3 ? DateFormatSymbols.NUMERIC : context, size(width));
      return (out, reading) -> {
        MonthCode code = reading.date().monthCode();
        StringBuilder month = new StringBuilder(width < 3 ? "" : names[code.number() - 1]);
        if (width < 3) {
          numerals.write(month, code.number(), width);
        }
        out.append(code.leap() ? leap.replace("{0}", month) : month);
      };
    } else if (width < 3) {
      return (out, reading) -> numerals.write(out, reading.date().month(), width);
    } else if (style.calendar().equals("hebrew")) {
      return (out, reading) -> out.append(names[hebrewIndex(reading.date())]);
    }
    return (out, reading) -> out.append(names[reading.date().month() - 1]);
  }

  /** ICU's list has Adar I before Adar, and Adar II at its end. */
  private static int hebrewIndex(CalendarDate date) {
    MonthCode code = date.monthCode();
    if (code.number() == HEBREW_ADAR && date.inLeapYear()) {
      return HEBREW_SECOND_ADAR;
    }
    return code.leap() || code.number() >= HEBREW_ADAR ? code.number() : code.number() - 1;
  }

  DateField weekday(DatePattern.Token token) {
    String[] names = DateWriter.plain(symbols.getWeekdays(context(token), size(token.width())));
    return (out, reading) -> out.append(names[reading.weekday()]);
  }

  /** Some languages inflect a name that is part of a date. */
  private static int context(DatePattern.Token token) {
    return token.letter() == 'L' || token.letter() == 'c'
        ? DateFormatSymbols.STANDALONE
        : DateFormatSymbols.FORMAT;
  }

  private static int size(int width) {
    return switch (width) {
      case 4 -> DateFormatSymbols.WIDE;
      case 5 -> DateFormatSymbols.NARROW;
      default -> DateFormatSymbols.ABBREVIATED;
    };
  }
}
