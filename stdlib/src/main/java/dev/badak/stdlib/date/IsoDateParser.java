package dev.badak.stdlib.date;

import org.jspecify.annotations.Nullable;

/**
 * ECMA-262 #sec-date-time-string-format. Like V8, it also takes lower case, any count of fraction
 * digits, and an offset without its colon.
 */
final class IsoDateParser {
  private IsoDateParser() {}

  /** Null if the text is in some other format. */
  static @Nullable WrittenDate parse(String text) {
    DateScanner in = new DateScanner(text);
    WrittenDate date = new WrittenDate();
    double[] fields = date.fields;
    fields[TimeValues.YEAR] = in.atSign() ? in.sign() * in.number(6) : in.number(4);
    if (in.take('-')) {
      fields[TimeValues.MONTH] = in.number(2) - 1;
      if (in.take('-')) {
        fields[TimeValues.DAY] = in.number(2);
      }
    }
    if (in.take('T') || in.take('t')) {
      readTime(in, fields);
      date.offset = readOffset(in);
    } else {
      date.offset = 0.0;
    }
    if (in.peek() != DateScanner.END
        || Double.isNaN(fields[TimeValues.YEAR])
        || !date.isInRange()) {
      return null;
    }
    if (text.startsWith("-000000")) {
      fields[TimeValues.YEAR] = Double.NaN;
    }
    return date;
  }

  private static void readTime(DateScanner in, double[] fields) {
    fields[TimeValues.HOUR] = in.number(2);
    fields[TimeValues.MINUTE] = in.take(':') ? in.number(2) : Double.NaN;
    if (in.take(':')) {
      fields[TimeValues.SECOND] = in.number(2);
      if (in.take('.')) {
        fields[TimeValues.MILLISECOND] = in.milliseconds();
      }
    }
  }

  private static @Nullable Double readOffset(DateScanner in) {
    if (in.take('Z') || in.take('z')) {
      return 0.0;
    } else if (!in.atSign()) {
      return null;
    }
    int sign = in.sign();
    double hours = in.number(2);
    in.take(':');
    double minutes = in.number(2);
    return hours < 24 && minutes < 60 ? sign * (hours * 60 + minutes) : Double.NaN;
  }
}
