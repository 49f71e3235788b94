package dev.badak.stdlib.temporal.calendar;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A day as one calendar sees it.
 *
 * @param year counted straight through from the calendar's epoch, whatever the eras
 * @param serialMonth see {@link Reckoning}
 * @param day of the month, from 1
 */
public record CalendarDate(Calendar calendar, long epochDay, int year, long serialMonth, int day) {
  /** The month's position in its year, from 1, counting leap months. */
  public int month() {
    return (int) (serialMonth - calendar.reckoning.firstMonthOf(year)) + 1;
  }

  public MonthCode monthCode() {
    return calendar.reckoning.codeOf(year, month());
  }

  public @Nullable String era() {
    Era era = calendar.eraAt(year, epochDay);
    return era == null ? null : era.name();
  }

  public @Nullable Integer eraYear() {
    Era era = calendar.eraAt(year, epochDay);
    return era == null ? null : era.toEraYear(year);
  }

  public int dayOfYear() {
    return (int) (epochDay - calendar.reckoning.newYear(year)) + 1;
  }

  public int daysInMonth() {
    return calendar.reckoning.lengthOf(serialMonth);
  }

  public int daysInYear() {
    return calendar.reckoning.daysIn(year);
  }

  public int monthsInYear() {
    return calendar.reckoning.monthsIn(year);
  }

  public boolean inLeapYear() {
    return calendar.reckoning.isLeap(year);
  }

  /** As an ISO date, which may be a little outside Temporal's range. */
  public LocalDate firstOfMonth() {
    return LocalDate.ofEpochDay(epochDay - day + 1);
  }
}
