package dev.badak.stdlib.temporal.text;

import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.time.Offset;
import dev.badak.stdlib.zone.Zone;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;

/** Writes dates and times, part by part. Times must already be rounded. */
public final class IsoWriter {
  private final StringBuilder out = new StringBuilder(48);

  /** Whether a year and month, or a month and day, must be written as a whole ISO date. */
  public static boolean needsWholeDate(Calendar calendar, Showing showing) {
    return !calendar.isIso() || showsCalendar(calendar, showing);
  }

  private static boolean showsCalendar(Calendar calendar, Showing showing) {
    return showing == Showing.AUTO ? !calendar.isIso() : showing != Showing.NEVER;
  }

  public IsoWriter yearMonth(LocalDate date) {
    int year = date.getYear();
    if (year >= 0 && year <= 9999) {
      number(year, 4);
    } else {
      signOf(year).number(Math.abs(year), 6);
    }
    return add('-').number(date.getMonthValue(), 2);
  }

  public IsoWriter monthDay(LocalDate date) {
    return number(date.getMonthValue(), 2).add('-').number(date.getDayOfMonth(), 2);
  }

  public IsoWriter date(LocalDate date) {
    return yearMonth(date).add('-').number(date.getDayOfMonth(), 2);
  }

  public IsoWriter time(LocalTime time, Precision precision) {
    number(time.getHour(), 2).add(':').number(time.getMinute(), 2);
    if (precision.showsSeconds()) {
      add(':').number(time.getSecond(), 2).out.append(precision.fraction(time.getNano()));
    }
    return this;
  }

  public IsoWriter dateTime(LocalDateTime dateTime, Precision precision) {
    return date(dateTime.toLocalDate()).add('T').time(dateTime.toLocalTime(), precision);
  }

  /** With its seconds, if it has any. */
  public IsoWriter exactOffset(int seconds) {
    int size = Math.abs(seconds);
    signOf(seconds).number(size / 3600, 2).add(':').number(size / 60 % 60, 2);
    return size % 60 == 0 ? this : add(':').number(size % 60, 2);
  }

  public IsoWriter offset(int seconds, Showing showing) {
    return showing == Showing.NEVER ? this : exactOffset(Offset.rounded(seconds));
  }

  public IsoWriter zone(Zone zone, Showing showing) {
    return showing == Showing.NEVER ? this : annotation("", zone.id(), showing);
  }

  public IsoWriter calendar(Calendar calendar, Showing showing) {
    return showsCalendar(calendar, showing) ? annotation("u-ca=", calendar.id(), showing) : this;
  }

  public IsoWriter add(char c) {
    out.append(c);
    return this;
  }

  @Override
  public String toString() {
    return out.toString();
  }

  private IsoWriter annotation(String key, String value, Showing showing) {
    out.append(showing == Showing.CRITICAL ? "[!" : "[").append(key).append(value);
    return add(']');
  }

  private IsoWriter signOf(int value) {
    return add(value < 0 ? '-' : '+');
  }

  private IsoWriter number(int value, int width) {
    for (int place = Math.powExact(10, width - 1); place > 0; place /= 10) {
      add((char) ('0' + value / place % 10));
    }
    return this;
  }
}
