package dev.badak.stdlib.temporal.text;

import static dev.badak.stdlib.temporal.text.Cursor.ABSENT;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.ReferenceDays;
import dev.badak.stdlib.temporal.time.Offset;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates and times (ECMA-262 #sec-temporal-iso8601grammar). What stands before the annotations
 * has one of four forms; each public method tries those that its type accepts, and throws a
 * RangeError if none fits.
 */
public final class IsoParser {
  private final String text;
  private final String head;
  private final Annotations annotations;

  public IsoParser(String text) {
    int bracket = text.indexOf('[');
    this.text = text;
    this.head = bracket < 0 ? text : text.substring(0, bracket);
    Annotations parsed = Annotations.parse(text.substring(head.length()));
    if (parsed == null) {
      throw Errors.rangeError("Invalid annotation in " + Errors.describe(text));
    }
    this.annotations = parsed;
  }

  /** A whole string such as +01:00, which may have seconds. */
  public static Offset parseOffset(String text) {
    Cursor in = new Cursor(text);
    Offset offset = offset(in);
    if (offset == null || !in.atEnd()) {
      throw Errors.rangeError("Invalid offset: " + Errors.describe(text));
    }
    return offset;
  }

  public Written plain() {
    return local(full(), "date");
  }

  public Written zoned() {
    Written full = full();
    if (full == null || annotations.zone() == null) {
      throw invalid("date with a time zone in brackets");
    }
    return full;
  }

  public Written plainOrZoned() {
    return annotations.zone() == null ? plain() : zoned();
  }

  public Written instant() {
    Written full = full();
    if (full == null || (!full.utc() && full.offset() == null)) {
      throw invalid("date and time with Z or an offset");
    }
    return full;
  }

  public LocalTime time() {
    Written full = full();
    LocalTime time = local(full != null ? full : timeAlone(), "time").time();
    if (time == null) {
      throw invalid("time");
    }
    return time;
  }

  public Written yearMonth() {
    Written partial = partial(yearAndMonth());
    return local(partial != null ? partial : full(), "year and month");
  }

  public Written monthDay() {
    Written partial = partial(monthAndDay());
    return local(partial != null ? partial : full(), "month and day");
  }

  /** For a string that is wanted only for its zone or its calendar. */
  public Written any(String wanted) {
    Written written = full();
    if (written == null) {
      LocalDate month = yearAndMonth();
      Written partial = partial(month != null ? month : monthAndDay());
      written = local(partial != null ? partial : timeAlone(), wanted);
    }
    return written;
  }

  private Written local(@Nullable Written written, String wanted) {
    if (written == null) {
      throw invalid(wanted);
    } else if (written.utc()) {
      throw Errors.rangeError("Z marks an instant, which has no local " + wanted + ": " + text);
    }
    return written;
  }

  /** Part of an ISO date says nothing in another calendar. */
  private @Nullable Written partial(@Nullable LocalDate date) {
    String calendar = annotations.calendar();
    return date == null || (calendar != null && !calendar.equalsIgnoreCase(Calendar.ISO.id()))
        ? null
        : new Written(date, null, false, null, annotations);
  }

  private @Nullable Written full() {
    Cursor in = new Cursor(head);
    Integer year = year(in);
    boolean dashes = in.take('-');
    int month = in.number(2);
    LocalDate date = in.take('-') == dashes ? date(year, month, in.number(2)) : null;
    if (date == null) {
      return null;
    } else if (in.atEnd()) {
      return new Written(date, null, false, null, annotations);
    }
    return in.take('T') || in.take(' ') ? withTime(date, in) : null;
  }

  /** Without its T, a time must not also read as part of a date, as 1214 does. */
  private @Nullable Written timeAlone() {
    Cursor in = new Cursor(head);
    return in.take('T') || (yearAndMonth() == null && monthAndDay() == null)
        ? withTime(null, in)
        : null;
  }

  private @Nullable LocalDate yearAndMonth() {
    Cursor in = new Cursor(head);
    Integer year = year(in);
    in.take('-');
    int month = in.number(2);
    return in.atEnd() ? date(year, month, 1) : null;
  }

  private @Nullable LocalDate monthAndDay() {
    Cursor in = new Cursor(head.startsWith("--") ? head.substring(2) : head);
    int month = in.number(2);
    in.take('-');
    int day = in.number(2);
    return in.atEnd() ? date(ReferenceDays.YEAR, month, day) : null;
  }

  private @Nullable Written withTime(@Nullable LocalDate date, Cursor in) {
    Clock clock = clock(in, 60);
    boolean utc = in.take('Z');
    boolean hasOffset = !utc && !in.atEnd();
    Offset offset = hasOffset ? offset(in) : null;
    return clock == null || !in.atEnd() || (hasOffset && offset == null)
        ? null
        : new Written(date, clock.time, utc, offset, annotations);
  }

  private static @Nullable Integer year(Cursor in) {
    int sign = in.sign();
    int size = in.number(sign == 0 ? 4 : 6);
    if (size == ABSENT || (size == 0 && sign < 0)) {
      return null;
    }
    return sign < 0 ? -size : size;
  }

  private static @Nullable LocalDate date(@Nullable Integer year, int month, int day) {
    return year == null
            || month < 1
            || month > 12
            || day < 1
            || day > Month.of(month).length(Year.isLeap(year))
        ? null
        : LocalDate.of(year, month, day);
  }

  private static @Nullable Offset offset(Cursor in) {
    int sign = in.sign();
    Clock clock = sign == 0 ? null : clock(in, 59);
    return clock == null ? null : new Offset(sign * clock.time.toNanoOfDay(), !clock.hasSeconds);
  }

  private record Clock(LocalTime time, boolean hasSeconds) {}

  /** Hours, then perhaps minutes and seconds, with colons throughout or not at all. */
  private static @Nullable Clock clock(Cursor in, int lastSecond) {
    int hour = in.number(2);
    boolean colons = in.take(':');
    boolean hasMinutes = colons || in.atDigit();
    int minute = hasMinutes ? in.number(2) : 0;
    boolean hasSeconds = hasMinutes && (colons ? in.take(':') : in.atDigit());
    int second = hasSeconds ? in.number(2) : 0;
    int nano = hasSeconds ? Math.max(in.fraction(), 0) : 0;
    if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || second < 0 || second > lastSecond) {
      return null;
    }
    return new Clock(LocalTime.of(hour, minute, Math.min(second, 59), nano), hasSeconds);
  }

  private JsException invalid(String wanted) {
    return Errors.rangeError("Invalid " + wanted + ": " + Errors.describe(text));
  }
}
