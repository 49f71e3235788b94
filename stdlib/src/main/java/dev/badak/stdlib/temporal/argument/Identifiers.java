package dev.badak.stdlib.temporal.argument;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.Calendars;
import dev.badak.stdlib.temporal.object.CalendarObject;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import dev.badak.stdlib.temporal.text.Annotations;
import dev.badak.stdlib.temporal.text.IsoParser;
import dev.badak.stdlib.temporal.text.Written;
import dev.badak.stdlib.temporal.time.Offset;
import dev.badak.stdlib.temporal.time.Unit;
import dev.badak.stdlib.zone.Zone;

/**
 * Calendars and zones. A constructor takes only an identifier; everything else also takes an object
 * or a string that has one.
 */
public final class Identifiers {
  private Identifiers() {}

  public static Calendar calendarById(Object value) {
    if (value == UNDEFINED) {
      return Calendar.ISO;
    }
    String id = Scalars.string(value, "calendar");
    Calendar calendar = Calendars.find(id);
    if (calendar == null) {
      throw Errors.rangeError("Unknown calendar: " + id);
    }
    return calendar;
  }

  /** ECMA-262 #sec-temporal-totemporalcalendaridentifier */
  public static Calendar toCalendar(Object value) {
    if (value instanceof CalendarObject dated) {
      return dated.calendar();
    }
    String text = Scalars.string(value, "calendar");
    Calendar named = Calendars.find(text);
    return named != null ? named : calendarOf(new IsoParser(text).any("calendar"));
  }

  static Calendar calendarOf(Written written) {
    String id = written.annotations().calendar();
    return id == null ? Calendar.ISO : calendarById(id);
  }

  static Calendar calendarOf(JsObject bag) {
    Object value = bag instanceof CalendarObject ? bag : bag.get("calendar");
    return value == UNDEFINED ? Calendar.ISO : toCalendar(value);
  }

  public static Zone zoneById(Object value) {
    String id = Scalars.string(value, "time zone");
    Zone zone = Zone.find(id);
    if (zone == null) {
      throw unknownZone(id);
    }
    return zone;
  }

  /** ECMA-262 #sec-temporal-totemporaltimezoneidentifier */
  public static Zone toZone(Object value) {
    if (value instanceof JsZonedDateTime zoned) {
      return zoned.zone();
    }
    String text = Scalars.string(value, "time zone");
    if (Annotations.isZoneSyntax(text)) {
      return zoneById(text);
    }
    Written written = new IsoParser(text).any("time zone");
    String annotated = written.annotations().zone();
    Offset offset = written.offset();
    if (annotated != null) {
      return zoneById(annotated);
    } else if (written.utc()) {
      return Zone.UTC;
    } else if (offset == null || !offset.toTheMinute()) {
      throw unknownZone(text);
    }
    return Zone.ofOffset((int) (offset.nanos() / Unit.MINUTE.nanos()));
  }

  private static JsException unknownZone(String text) {
    return Errors.rangeError("Invalid time zone specified: " + text);
  }
}
