package dev.badak.stdlib.temporal.object;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.time.Limits;
import java.time.LocalDateTime;
import java.time.LocalTime;

/** A Temporal.PlainDateTime. */
public final class JsPlainDateTime extends CalendarObject implements ClockObject {
  private final LocalDateTime dateTime;

  public JsPlainDateTime(JsObject prototype, LocalDateTime dateTime, Calendar calendar) {
    super(prototype, dateTime.toLocalDate(), calendar);
    this.dateTime = dateTime;
  }

  public static JsPlainDateTime of(Realm realm, LocalDateTime dateTime, Calendar calendar) {
    return new JsPlainDateTime(
        realm.intrinsic(Intrinsic.TEMPORAL_PLAIN_DATE_TIME_PROTOTYPE),
        Limits.check(dateTime),
        calendar);
  }

  public LocalDateTime dateTime() {
    return dateTime;
  }

  @Override
  public LocalTime time() {
    return dateTime.toLocalTime();
  }
}
