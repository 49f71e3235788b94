package dev.badak.stdlib.temporal.object;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.temporal.calendar.Calendar;
import java.time.LocalDate;

/** A Temporal.PlainMonthDay. Its date is in some year that has the day. */
public final class JsPlainMonthDay extends CalendarObject {
  public JsPlainMonthDay(JsObject prototype, LocalDate isoDate, Calendar calendar) {
    super(prototype, isoDate, calendar);
  }

  public static JsPlainMonthDay of(Realm realm, LocalDate isoDate, Calendar calendar) {
    return new JsPlainMonthDay(
        realm.intrinsic(Intrinsic.TEMPORAL_PLAIN_MONTH_DAY_PROTOTYPE), isoDate, calendar);
  }
}
