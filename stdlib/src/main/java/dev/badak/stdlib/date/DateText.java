package dev.badak.stdlib.date;

import dev.badak.runtime.object.Realm;
import java.util.List;

/** Time values as text. */
public final class DateText {
  /** The ways to write a time, each shown by an example. */
  public enum Form {
    /** Sun Jan 05 2020 15:04:05 GMT+0100 (Central European Standard Time) */
    FULL,
    /** Sun Jan 05 2020 */
    DATE,
    /** 15:04:05 GMT+0100 (Central European Standard Time) */
    TIME,
    /** Sun, 05 Jan 2020 14:04:05 GMT */
    UTC,
    /** 2020-01-05T14:04:05.000Z */
    ISO
  }

  static final String INVALID = "Invalid Date";
  static final List<String> MONTHS =
      List.of("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec");
  private static final List<String> WEEKDAYS =
      List.of("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat");

  private final StringBuilder out = new StringBuilder(32);
  private final Realm realm;
  private final long utc;

  /** The time on the clock that is being written. */
  private final long shown;

  private DateText(Realm realm, long utc, boolean local) {
    this.realm = realm;
    this.utc = utc;
    this.shown = local ? LocalZone.of(realm).toLocal(utc) : utc;
  }

  /** NaN is "Invalid Date" in every form. */
  public static String format(Realm realm, double time, Form form) {
    if (Double.isNaN(time)) {
      return INVALID;
    }
    DateText text = new DateText(realm, (long) time, form != Form.UTC && form != Form.ISO);
    DateText written =
        switch (form) {
          case FULL -> text.date().add(" ").clock().zone();
          case DATE -> text.date();
          case TIME -> text.clock().zone();
          case UTC -> text.dayFirstDate().add(" ").clock().add(" GMT");
          case ISO ->
              text.isoDate().add("T").clock().add(".").field(TimeValues.MILLISECOND, 3).add("Z");
        };
    return written.out.toString();
  }

  private DateText date() {
    return weekday()
        .add(" ")
        .month()
        .add(" ")
        .field(TimeValues.DAY, 2)
        .add(" ")
        .field(TimeValues.YEAR, 4);
  }

  private DateText dayFirstDate() {
    return weekday()
        .add(", ")
        .field(TimeValues.DAY, 2)
        .add(" ")
        .month()
        .add(" ")
        .field(TimeValues.YEAR, 4);
  }

  private DateText isoDate() {
    int year = get(TimeValues.YEAR);
    add(year > 9999 ? "+" : "").number(year, year < 0 || year > 9999 ? 6 : 4);
    return add("-").number(get(TimeValues.MONTH) + 1, 2).add("-").field(TimeValues.DAY, 2);
  }

  private DateText clock() {
    return field(TimeValues.HOUR, 2)
        .add(":")
        .field(TimeValues.MINUTE, 2)
        .add(":")
        .field(TimeValues.SECOND, 2);
  }

  private DateText zone() {
    int minutes = Math.abs((int) (shown - utc)) / TimeValues.MS_PER_MINUTE;
    add(shown < utc ? " GMT-" : " GMT+").number(minutes / 60, 2).number(minutes % 60, 2);
    return add(" (").add(LocalZone.of(realm).nameAt(utc)).add(")");
  }

  private DateText weekday() {
    return add(WEEKDAYS.get(TimeValues.weekday(shown)));
  }

  private DateText month() {
    return add(MONTHS.get(get(TimeValues.MONTH)));
  }

  private int get(int field) {
    return TimeValues.field(shown, field);
  }

  private DateText field(int field, int width) {
    return number(get(field), width);
  }

  private DateText number(int value, int width) {
    String digits = Integer.toString(Math.abs(value));
    out.append(value < 0 ? "-" : "").repeat('0', Math.max(width - digits.length(), 0));
    return add(digits);
  }

  private DateText add(String text) {
    out.append(text);
    return this;
  }
}
