package dev.badak.stdlib.temporal.object;

import dev.badak.runtime.object.JsObject;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.calendar.CalendarDate;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A Temporal object that holds an ISO date, and the calendar in which to read it. */
public abstract sealed class CalendarObject extends JsObject
    permits JsPlainDate, JsPlainDateTime, JsPlainMonthDay, JsPlainYearMonth, JsZonedDateTime {
  private final LocalDate isoDate;
  private final Calendar calendar;
  private @Nullable CalendarDate calendarDate;

  CalendarObject(JsObject prototype, LocalDate isoDate, Calendar calendar) {
    super(prototype);
    this.isoDate = isoDate;
    this.calendar = calendar;
  }

  public final LocalDate isoDate() {
    return isoDate;
  }

  public final Calendar calendar() {
    return calendar;
  }

  public final CalendarDate calendarDate() {
    if (calendarDate == null) {
      calendarDate = calendar.dateOf(isoDate);
    }
    return calendarDate;
  }

  public final boolean hasSameDate(CalendarObject other) {
    return isoDate.equals(other.isoDate) && calendar.isSameAs(other.calendar);
  }
}
