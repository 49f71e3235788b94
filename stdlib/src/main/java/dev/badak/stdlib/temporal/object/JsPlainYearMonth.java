package dev.badak.stdlib.temporal.object;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.temporal.calendar.Calendar;
import java.time.LocalDate;

/** A Temporal.PlainYearMonth. Its date is some day of the month, usually the first. */
public final class JsPlainYearMonth extends CalendarObject {
  public JsPlainYearMonth(JsObject prototype, LocalDate isoDate, Calendar calendar) {
    super(prototype, isoDate, calendar);
  }

  public static JsPlainYearMonth of(Realm realm, LocalDate isoDate, Calendar calendar) {
    return new JsPlainYearMonth(
        realm.intrinsic(Intrinsic.TEMPORAL_PLAIN_YEAR_MONTH_PROTOTYPE), isoDate, calendar);
  }
}
