package dev.badak.stdlib.temporal.object;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.time.WallClock;
import dev.badak.stdlib.zone.Zone;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;

/** A Temporal.ZonedDateTime. What its clocks show is worked out once, as most uses need it. */
public final class JsZonedDateTime extends CalendarObject implements ClockObject, ExactObject {
  private final Instant instant;
  private final Zone zone;
  private final int offsetSeconds;
  private final LocalDateTime dateTime;

  public JsZonedDateTime(JsObject prototype, Instant instant, Zone zone, Calendar calendar) {
    this(prototype, instant, zone, calendar, zone.offsetAt(instant));
  }

  private JsZonedDateTime(
      JsObject prototype, Instant instant, Zone zone, Calendar calendar, int offsetSeconds) {
    LocalDateTime local = WallClock.at(instant, offsetSeconds);
    super(prototype, local.toLocalDate(), calendar);
    this.instant = instant;
    this.zone = zone;
    this.offsetSeconds = offsetSeconds;
    this.dateTime = local;
  }

  public static JsZonedDateTime of(Realm realm, Instant instant, Zone zone, Calendar calendar) {
    return new JsZonedDateTime(
        realm.intrinsic(Intrinsic.TEMPORAL_ZONED_DATE_TIME_PROTOTYPE), instant, zone, calendar);
  }

  /** Another instant in the same zone and calendar. */
  public JsZonedDateTime at(Realm realm, Instant other) {
    return of(realm, other, zone, calendar());
  }

  @Override
  public Instant instant() {
    return instant;
  }

  public Zone zone() {
    return zone;
  }

  public int offsetSeconds() {
    return offsetSeconds;
  }

  public LocalDateTime dateTime() {
    return dateTime;
  }

  @Override
  public LocalTime time() {
    return dateTime.toLocalTime();
  }
}
