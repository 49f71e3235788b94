package dev.badak.stdlib.date;

import java.time.LocalDate;
import java.time.Year;

/**
 * Calendar arithmetic on milliseconds since 1970 (ECMA-262 #sec-time-values-and-time-range), with
 * no time zone. A time's <i>fields</i> are an array that the constants here index.
 */
final class TimeValues {
  static final int YEAR = 0;

  /** January is zero. */
  static final int MONTH = 1;

  static final int DAY = 2;
  static final int HOUR = 3;
  static final int MINUTE = 4;
  static final int SECOND = 5;
  static final int MILLISECOND = 6;
  static final int FIELDS = 7;

  static final int MS_PER_SECOND = 1000;
  static final int MS_PER_MINUTE = 60 * MS_PER_SECOND;
  static final int MS_PER_HOUR = 60 * MS_PER_MINUTE;
  static final int MS_PER_DAY = 24 * MS_PER_HOUR;
  static final double MAX_TIME = 8.64e15;

  private static final int WEEKDAY_OF_EPOCH = 4;

  private TimeValues() {}

  /** ECMA-262 #sec-timeclip */
  static double clip(double time) {
    return Math.abs(time) <= MAX_TIME ? (double) (long) time : Double.NaN;
  }

  static int field(long time, int field) {
    int inDay = Math.floorMod(time, MS_PER_DAY);
    return switch (field) {
      case YEAR, MONTH, DAY -> unpack(packDate(time), field);
      case HOUR -> inDay / MS_PER_HOUR;
      case MINUTE -> inDay / MS_PER_MINUTE % 60;
      case SECOND -> inDay / MS_PER_SECOND % 60;
      default -> inDay % MS_PER_SECOND;
    };
  }

  /** Sunday is zero. */
  static int weekday(long time) {
    return Math.floorMod(Math.floorDiv(time, MS_PER_DAY) + WEEKDAY_OF_EPOCH, 7);
  }

  /** The fields of midnight on the first of January. */
  static double[] startOfYear(double year) {
    return new double[] {year, 0, 1, 0, 0, 0, 0};
  }

  /**
   * The time of fields that may be fractional or out of range (ECMA-262 #sec-makedate). It is not
   * clipped, and its order of floating-point operations is the specification's.
   */
  static double compose(double[] fields) {
    double months = whole(fields[MONTH]);
    double year = whole(fields[YEAR]) + Math.floor(months / 12);
    if (Double.isNaN(year) || Math.abs(year) > Year.MAX_VALUE) {
      return Double.NaN;
    }
    long firstOfMonth =
        LocalDate.of((int) year, Math.floorMod((long) months, 12) + 1, 1).toEpochDay();
    double day = (double) firstOfMonth + whole(fields[DAY]) - 1;
    double inDay =
        whole(fields[HOUR]) * MS_PER_HOUR
            + whole(fields[MINUTE]) * MS_PER_MINUTE
            + whole(fields[SECOND]) * MS_PER_SECOND
            + whole(fields[MILLISECOND]);
    return day * MS_PER_DAY + inDay;
  }

  /** ECMA-262 #sec-makefullyear */
  static double fullYear(double year) {
    return year > -1 && year < 100 ? 1900 + whole(year) : year;
  }

  private static double whole(double value) {
    return value < 0 ? Math.ceil(value) : Math.floor(value);
  }

  /** The year, the month and the day in one int. */
  static int packDate(long time) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(time, MS_PER_DAY));
    return (date.getYear() << 9) | ((date.getMonthValue() - 1) << 5) | date.getDayOfMonth();
  }

  static int unpack(int date, int field) {
    return field == YEAR ? date >> 9 : field == MONTH ? (date >> 5) & 0xF : date & 0x1F;
  }
}
