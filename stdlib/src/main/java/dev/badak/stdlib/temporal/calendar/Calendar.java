package dev.badak.stdlib.temporal.calendar;

import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.temporal.time.DateSpan;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A calendar and its arithmetic. Dates come and go as ISO dates, whatever the calendar. */
public final class Calendar {
  public static final Calendar ISO = new Calendar("iso8601", new Gregorian(0), List.of());

  /** No calendar has a year this far from zero within Temporal's range. */
  static final int MAX_YEAR = 300_000;

  private final String id;
  private final List<Era> eras;
  final Reckoning reckoning;

  Calendar(String id, Reckoning reckoning, List<Era> eras) {
    this.id = id;
    this.reckoning = reckoning;
    this.eras = eras;
  }

  public String id() {
    return id;
  }

  public boolean isIso() {
    return this == ISO;
  }

  public boolean isSameAs(Calendar other) {
    return id.equals(other.id);
  }

  public boolean hasEras() {
    return !eras.isEmpty();
  }

  public CalendarDate dateOf(LocalDate iso) {
    long day = iso.toEpochDay();
    if (isIso()) {
      long month = reckoning.firstMonthOf(iso.getYear()) + iso.getMonthValue() - 1;
      return new CalendarDate(this, day, iso.getYear(), month, iso.getDayOfMonth());
    }
    int year = reckoning.yearOf(day);
    long month = reckoning.monthOf(day, year);
    return new CalendarDate(this, day, year, month, (int) (day - reckoning.firstDayOf(month)) + 1);
  }

  /**
   * Adds the years keeping the month's code, then the months keeping the day, then the rest
   * (ECMA-262 #sec-temporal-calendardateadd).
   */
  public LocalDate add(LocalDate iso, DateSpan span, Overflow overflow) {
    long day = iso.toEpochDay();
    if (span.years() != 0 || span.months() != 0) {
      if (Math.abs(span.years() + span.months() / 13) > 2 * MAX_YEAR) {
        throw Limits.exceeded();
      }
      CalendarDate start = dateOf(iso);
      long month = monthIn(start.year() + (int) span.years(), start.monthCode(), overflow);
      day = dayIn(month + span.months(), start.day(), overflow);
    }
    return Limits.dateOf(day + 7 * span.weeks() + span.days());
  }

  /**
   * The most of each unit that does not pass the end (ECMA-262 #sec-temporal-calendardateuntil).
   * The day is compared before it is constrained: the 31st to the next month's 30th is no month.
   */
  public DateSpan until(LocalDate from, LocalDate to, Unit largest) {
    long days = to.toEpochDay() - from.toEpochDay();
    if (days == 0 || !largest.isLargerThan(Unit.WEEK)) {
      long weeks = largest == Unit.WEEK ? days / 7 : 0;
      return new DateSpan(0, 0, weeks, days - 7 * weeks);
    }
    int sign = Long.signum(days);
    CalendarDate start = dateOf(from);
    CalendarDate end = dateOf(to);
    int years = largest == Unit.YEAR ? end.year() - start.year() : 0;
    if (years != 0 && anniversaryPasses(start, end, sign)) {
      years -= sign;
    }
    long base = monthIn(start.year() + years, start.monthCode(), Overflow.CONSTRAIN);
    long months = end.serialMonth() - base - (sign * (start.day() - end.day()) > 0 ? sign : 0);
    long reached = dayIn(base + months, start.day(), Overflow.CONSTRAIN);
    return new DateSpan(years, months, 0, to.toEpochDay() - reached);
  }

  /** Whether the start's month and day, or else their stand-in, lie beyond the end in its year. */
  private boolean anniversaryPasses(CalendarDate start, CalendarDate end, int sign) {
    MonthCode code = start.monthCode();
    int byDay = start.day() - end.day();
    int byCode = code.compareTo(end.monthCode());
    int byPosition = reckoning.positionOf(end.year(), code) - end.month();
    return sign * (byCode != 0 ? byCode : byDay) > 0
        || sign * (byPosition != 0 ? byPosition : byDay) > 0;
  }

  /** The serial number of a month. */
  long monthIn(int year, MonthCode code, Overflow overflow) {
    if (overflow == Overflow.REJECT && !reckoning.yearHas(year, code)) {
      throw Errors.rangeError("The " + id + " year " + year + " has no month " + code);
    }
    return reckoning.firstMonthOf(year) + reckoning.positionOf(year, code) - 1;
  }

  /** The number since 1970 of a day in a month. */
  long dayIn(long month, int day, Overflow overflow) {
    long first = reckoning.firstDayOf(month);
    int length = (int) (reckoning.firstDayOf(month + 1) - first);
    return first + overflow.fit(day, 1, length, Unit.DAY) - 1;
  }

  /** The earliest era also takes in whatever came before it. */
  @Nullable Era eraAt(int year, long day) {
    for (Era era : eras) {
      if (era.hasBegunBy(year, day)) {
        return era;
      }
    }
    return hasEras() ? eras.getLast() : null;
  }

  Era eraCalled(String name) {
    for (Era era : eras) {
      if (era.isCalled(name)) {
        return era;
      }
    }
    throw Errors.rangeError("The " + id + " calendar has no era " + name);
  }
}
