package dev.badak.stdlib.temporal.calendar;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A date as a script describes it: some fields may be missing, and some may say the same thing
 * twice. Resolving them throws a TypeError for what is missing before any RangeError for what is
 * wrong (ECMA-262 #sec-temporal-calendarresolvefields).
 */
public final class DateFields {
  public @Nullable String era;
  public @Nullable Integer eraYear;
  public @Nullable Integer year;
  public @Nullable Integer month;
  public @Nullable MonthCode monthCode;
  public @Nullable Integer day;

  private final Calendar calendar;

  public DateFields(Calendar calendar) {
    this.calendar = calendar;
  }

  /** Takes the year from the date, unless these fields say anything about one. */
  public DateFields defaultYear(CalendarDate date) {
    if (year == null && era == null && eraYear == null) {
      year = date.year();
    }
    return this;
  }

  /** Takes from the date whichever of the month and the day these fields leave out. */
  public DateFields defaultMonthAndDay(CalendarDate date) {
    if (month == null && monthCode == null) {
      monthCode = date.monthCode();
    }
    if (day == null) {
      day = date.day();
    }
    return this;
  }

  public DateFields defaults(CalendarDate date) {
    return defaultYear(date).defaultMonthAndDay(date);
  }

  public LocalDate toDate(Overflow overflow) {
    requireYearAndMonth(true);
    int wanted = requireDay();
    return Limits.dateOf(calendar.dayIn(serialMonth(nearYear(), overflow), wanted, overflow));
  }

  /** The first day of the month. */
  public LocalDate toYearMonth(Overflow overflow) {
    requireYearAndMonth(true);
    long first = calendar.reckoning.firstDayOf(serialMonth(nearYear(), overflow));
    return Limits.checkMonth(LocalDate.ofEpochDay(first));
  }

  /** The day that stands for this month and day. A year serves only to constrain the two. */
  public LocalDate toMonthDay(Overflow overflow) {
    requireYearAndMonth(!calendar.isIso() && month != null);
    int wanted = requireDay();
    if (calendar.isIso()) {
      long serial = serialMonth(year == null ? ReferenceDays.YEAR : year, overflow);
      return LocalDate.ofEpochDay(calendar.dayIn(serial, wanted, overflow))
          .withYear(ReferenceDays.YEAR);
    } else if (year == null && era == null) {
      return ReferenceDays.find(calendar, known(requireNonNull(monthCode)), wanted, overflow);
    }
    int given = nearYear();
    Reckoning reckoning = calendar.reckoning;
    if (!Limits.allowsDay(reckoning.newYear(given))
        && !Limits.allowsDay(reckoning.newYear(given + 1) - 1)) {
      throw Limits.exceeded();
    }
    long epochDay = calendar.dayIn(serialMonth(given, overflow), wanted, overflow);
    CalendarDate date = calendar.dateOf(LocalDate.ofEpochDay(epochDay));
    return ReferenceDays.find(calendar, date.monthCode(), date.day(), overflow);
  }

  private void requireYearAndMonth(boolean needsYear) {
    if ((era == null) != (eraYear == null)) {
      throw Errors.typeError("era and eraYear must be given together");
    } else if (needsYear && year == null && era == null) {
      throw Errors.typeError(
          calendar.hasEras() ? "year, or era and eraYear, is required" : "year is required");
    } else if (month == null && monthCode == null) {
      throw Errors.typeError("month or monthCode is required");
    }
  }

  private int requireDay() {
    if (day == null) {
      throw Errors.typeError("day is required");
    }
    return day;
  }

  /** The year, if it is near enough for the calendar to reckon. */
  private int nearYear() {
    int resolved =
        era == null
            ? requireNonNull(year)
            : calendar.eraCalled(era).toYear(requireNonNull(eraYear));
    if (year != null && year != resolved) {
      throw Errors.rangeError("year does not agree with era and eraYear");
    } else if (Math.abs(resolved) > Calendar.MAX_YEAR) {
      throw Limits.exceeded();
    }
    return resolved;
  }

  private long serialMonth(int inYear, Overflow overflow) {
    Reckoning reckoning = calendar.reckoning;
    long before = reckoning.firstMonthOf(inYear) - 1;
    if (monthCode == null) {
      return before
          + overflow.fit(requireNonNull(month), 1, reckoning.monthsIn(inYear), Unit.MONTH);
    }
    long serial = calendar.monthIn(inYear, known(monthCode), overflow);
    if (month != null && month != serial - before) {
      throw Errors.rangeError("month " + month + " does not agree with monthCode " + monthCode);
    }
    return serial;
  }

  private MonthCode known(MonthCode code) {
    if (!calendar.reckoning.has(code)) {
      throw Errors.rangeError("The " + calendar.id() + " calendar has no month " + code);
    }
    return code;
  }
}
