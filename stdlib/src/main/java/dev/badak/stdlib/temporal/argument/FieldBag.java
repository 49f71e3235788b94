package dev.badak.stdlib.temporal.argument;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.DateFields;
import dev.badak.stdlib.temporal.calendar.MonthCode;
import dev.badak.stdlib.temporal.object.CalendarObject;
import dev.badak.stdlib.temporal.object.JsPlainTime;
import dev.badak.stdlib.temporal.text.IsoParser;
import dev.badak.stdlib.temporal.time.Offset;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.Unit;
import dev.badak.stdlib.zone.Zone;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/**
 * The fields of an object such as <code>{ year: 2020, month: 1, day: 1 }</code>. Each is converted
 * as it is read, in alphabetical order (ECMA-262 #sec-temporal-preparecalendarfields).
 */
public final class FieldBag {
  // The groups of fields that a caller can ask for.
  public static final int YEAR = 1;
  public static final int MONTH = 2;
  public static final int DAY = 4;
  public static final int TIME = 8;
  public static final int OFFSET = 16;
  static final int ZONE = 32;
  static final int REQUIRED_ZONE = ZONE | 64;
  public static final int DATE = YEAR | MONTH | DAY;

  public final DateFields date;
  @Nullable Offset offset;
  @Nullable Zone zone;

  /** By {@link Unit#index}. */
  private final @Nullable Integer[] clock = new Integer[Unit.ALL.size()];

  private final JsObject source;
  private final int groups;
  private boolean empty = true;

  public FieldBag(JsObject source, Calendar calendar, int groups) {
    this.source = source;
    this.groups = groups;
    date = new DateFields(calendar);
    date.day = positive(DAY, "day");
    if (calendar.hasEras()) {
      Object era = get(YEAR, "era");
      date.era = era == null ? null : Conversions.toText(era);
      date.eraYear = integer(YEAR, "eraYear");
    }
    readClock(Unit.HOUR);
    readClock(Unit.MICROSECOND);
    readClock(Unit.MILLISECOND);
    readClock(Unit.MINUTE);
    date.month = positive(MONTH, "month");
    String code = text(MONTH, "monthCode");
    date.monthCode = code == null ? null : MonthCode.parse(code);
    readClock(Unit.NANOSECOND);
    String offsetText = text(OFFSET, "offset");
    offset = offsetText == null ? null : IsoParser.parseOffset(offsetText).exactly();
    readClock(Unit.SECOND);
    Object zoneLike = get(ZONE, "timeZone");
    if (zoneLike == null && (groups & REQUIRED_ZONE) == REQUIRED_ZONE) {
      throw Errors.typeError("timeZone is required");
    }
    zone = zoneLike == null ? null : Identifiers.toZone(zoneLike);
    date.year = integer(YEAR, "year");
  }

  /** The argument of {@code with}, which cannot change the calendar or the zone. */
  public static FieldBag ofChanges(Object value, Calendar calendar, int groups) {
    if (!(value instanceof JsObject object)
        || value instanceof CalendarObject
        || value instanceof JsPlainTime) {
      throw Errors.typeError("with() needs a plain object of fields");
    } else if (object.get("calendar") != UNDEFINED) {
      throw Errors.typeError("with() cannot change the calendar");
    } else if (object.get("timeZone") != UNDEFINED) {
      throw Errors.typeError("with() cannot change the time zone");
    }
    return new FieldBag(object, calendar, groups).requireAny();
  }

  /** The argument that supplies what a year and month, or a month and day, lack of a date. */
  public static DateFields ofRest(Object value, Calendar calendar, int groups) {
    if (!(value instanceof JsObject object)) {
      throw Errors.typeError("toPlainDate() needs an object of fields");
    }
    return new FieldBag(object, calendar, groups).date;
  }

  FieldBag requireAny() {
    if (empty) {
      throw Errors.typeError("The object has none of the fields that are needed");
    }
    return this;
  }

  /** The time, with the fields that were not given taken from {@code base}. */
  public LocalTime time(LocalTime base, Overflow overflow) {
    long nanos = 0;
    for (Unit unit : Unit.OF_TIME) {
      Integer given = clock[unit.index()];
      int count =
          given == null
              ? unit.onClock(base.toNanoOfDay())
              : overflow.fit(given, 0, unit.perLarger() - 1, unit);
      nanos += count * unit.nanos();
    }
    return LocalTime.ofNanoOfDay(nanos);
  }

  public LocalDateTime dateTime(LocalTime base, Overflow overflow) {
    return date.toDate(overflow).atTime(time(base, overflow));
  }

  private void readClock(Unit unit) {
    clock[unit.index()] = integer(TIME, unit.singular());
  }

  private @Nullable Integer integer(int group, String key) {
    Object value = get(group, key);
    return value == null ? null : Scalars.field(value, key);
  }

  private @Nullable Integer positive(int group, String key) {
    Object value = get(group, key);
    return value == null ? null : Scalars.positiveField(value, key);
  }

  private @Nullable String text(int group, String key) {
    Object value = get(group, key);
    return value == null ? null : Scalars.primitiveString(value, key);
  }

  /** Null if the field is undefined or was not asked for. */
  private @Nullable Object get(int group, String key) {
    Object value = (groups & group) == 0 ? UNDEFINED : source.get(key);
    empty &= value == UNDEFINED;
    return value == UNDEFINED ? null : value;
  }
}
