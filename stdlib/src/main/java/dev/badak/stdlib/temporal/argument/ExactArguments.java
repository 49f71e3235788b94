package dev.badak.stdlib.temporal.argument;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.temporal.arithmetic.Anchor;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.object.CalendarObject;
import dev.badak.stdlib.temporal.object.ExactObject;
import dev.badak.stdlib.temporal.object.JsZonedDateTime;
import dev.badak.stdlib.temporal.text.Written;
import dev.badak.stdlib.temporal.time.Disambiguation;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Offset;
import dev.badak.stdlib.temporal.time.OffsetPolicy;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.WallClock;
import dev.badak.stdlib.zone.Zone;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/** Arguments that are, or may be, pinned to an instant. */
public final class ExactArguments {
  private static final int LOCAL_FIELDS = FieldBag.DATE | FieldBag.TIME | FieldBag.OFFSET;

  private ExactArguments() {}

  /** ECMA-262 #sec-temporal-totemporalinstant */
  public static Instant toInstant(Object value) {
    if (value instanceof ExactObject exact) {
      return exact.instant();
    }
    Written written =
        PlainArguments.parser(Conversions.toPrimitive(value, "string"), "instant").instant();
    return WallClock.resolve(
        written.dateTime(), requireNonNullElse(written.offset(), Offset.ofSeconds(0)));
  }

  /** ECMA-262 #sec-temporal-totemporalzoneddatetime */
  public static JsZonedDateTime toZoned(Realm realm, Object value, Object options) {
    if (value instanceof JsZonedDateTime same) {
      Resolution.read(options, OffsetPolicy.REJECT);
      return same.at(realm, same.instant());
    } else if (value instanceof JsObject bag) {
      Calendar calendar = Identifiers.calendarOf(bag);
      FieldBag fields = new FieldBag(bag, calendar, LOCAL_FIELDS | FieldBag.REQUIRED_ZONE);
      Zone zone = requireNonNull(fields.zone);
      Instant instant =
          Resolution.read(options, OffsetPolicy.REJECT).of(fields, LocalTime.MIDNIGHT, zone);
      return JsZonedDateTime.of(realm, instant, zone, calendar);
    }
    Written written = PlainArguments.parser(value, "zoned date and time").zoned();
    Zone zone = zoneOf(written);
    Calendar calendar = Identifiers.calendarOf(written);
    Instant instant = Resolution.read(options, OffsetPolicy.REJECT).of(written, zone);
    return JsZonedDateTime.of(realm, instant, zone, calendar);
  }

  public static JsZonedDateTime toZoned(Realm realm, Object value) {
    return value instanceof JsZonedDateTime same ? same : toZoned(realm, value, UNDEFINED);
  }

  /** A time on a date. Without one, the start of the day, which need not be midnight. */
  public static Instant onDate(LocalDate date, Object time, Zone zone) {
    return time == UNDEFINED
        ? WallClock.startOfDay(date, zone)
        : WallClock.resolve(date.atTime(PlainArguments.toTime(time, UNDEFINED)), zone);
  }

  /** What {@code with} makes of a zoned time. It keeps the offset where the zone allows that. */
  public static Instant change(JsZonedDateTime zoned, Object changes, Object options) {
    FieldBag fields = FieldBag.ofChanges(changes, zoned.calendar(), LOCAL_FIELDS);
    fields.date.defaults(zoned.calendarDate());
    fields.offset = requireNonNullElse(fields.offset, Offset.ofSeconds(zoned.offsetSeconds()));
    return Resolution.read(options, OffsetPolicy.PREFER).of(fields, zoned.time(), zoned.zone());
  }

  /** The option {@code relativeTo}: a zoned time, or the start of a plain date. */
  public static @Nullable Anchor relativeTo(OptionBag options) {
    Object value = options.get("relativeTo");
    if (value == UNDEFINED) {
      return null;
    } else if (value instanceof JsZonedDateTime zoned) {
      return anchorOf(zoned);
    } else if (value instanceof CalendarObject dated && PlainArguments.hasWholeDate(dated)) {
      return Anchor.plain(dated.isoDate(), dated.calendar());
    } else if (value instanceof JsObject bag) {
      Calendar calendar = Identifiers.calendarOf(bag);
      FieldBag fields = new FieldBag(bag, calendar, LOCAL_FIELDS | FieldBag.ZONE);
      Zone zone = fields.zone;
      return zone == null
          ? Anchor.plain(fields.date.toDate(Overflow.CONSTRAIN), calendar)
          : Anchor.zoned(Resolution.USUAL.of(fields, LocalTime.MIDNIGHT, zone), zone, calendar);
    }
    Written written = PlainArguments.parser(value, "relativeTo").plainOrZoned();
    Calendar calendar = Identifiers.calendarOf(written);
    if (written.annotations().zone() == null) {
      return Anchor.plain(Limits.check(written.isoDate()), calendar);
    }
    Zone zone = zoneOf(written);
    return Anchor.zoned(Resolution.USUAL.of(written, zone), zone, calendar);
  }

  public static Anchor anchorOf(JsZonedDateTime zoned) {
    return new Anchor(zoned.instant(), zoned.dateTime(), zoned.zone(), zoned.calendar());
  }

  private static Zone zoneOf(Written written) {
    return Identifiers.zoneById(requireNonNull(written.annotations().zone()));
  }

  /** The options that say how a local time becomes an instant. */
  private record Resolution(Disambiguation choice, OffsetPolicy policy, Overflow overflow) {
    static final Resolution USUAL =
        new Resolution(Disambiguation.COMPATIBLE, OffsetPolicy.REJECT, Overflow.CONSTRAIN);

    static Resolution read(Object value, OffsetPolicy usual) {
      OptionBag options = OptionBag.of(value);
      return new Resolution(
          options.disambiguation(), options.offsetPolicy(usual), options.overflow());
    }

    Instant of(FieldBag fields, LocalTime base, Zone zone) {
      return of(fields.dateTime(base, overflow), fields.offset, zone);
    }

    Instant of(Written written, Zone zone) {
      if (written.time() == null) {
        return WallClock.startOfDay(written.isoDate(), zone);
      }
      return written.utc()
          ? WallClock.resolve(written.dateTime(), Offset.ofSeconds(0))
          : of(written.dateTime(), written.offset(), zone);
    }

    private Instant of(LocalDateTime local, @Nullable Offset offset, Zone zone) {
      return offset == null
          ? WallClock.resolve(local, zone, choice)
          : WallClock.resolve(local, zone, choice, offset, policy);
    }
  }
}
