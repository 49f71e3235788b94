package dev.badak.stdlib.temporal.object;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.time.Limits;
import java.time.LocalDate;

/** A Temporal.PlainDate. */
public final class JsPlainDate extends CalendarObject {
  public JsPlainDate(JsObject prototype, LocalDate isoDate, Calendar calendar) {
    super(prototype, isoDate, calendar);
  }

  public static JsPlainDate of(Realm realm, LocalDate isoDate, Calendar calendar) {
    return new JsPlainDate(
        realm.intrinsic(Intrinsic.TEMPORAL_PLAIN_DATE_PROTOTYPE), Limits.check(isoDate), calendar);
  }
}
