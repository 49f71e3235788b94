package dev.badak.stdlib.date;

import org.jspecify.annotations.Nullable;

/**
 * The dates that V8 accepts beyond the standard format, such as "Jan 5, 2020 3:04 PM EST",
 * "1/5/2020" and what {@code toString} writes. Parts may come in any order: a number belongs to the
 * time if a colon joins it to one, to the offset if it is signed, and otherwise to the date.
 */
final class LegacyDateParser {
  private static final int NO_HALF = -1;

  private final DateScanner in;
  private final WrittenDate date = new WrittenDate();

  /** The numbers of the date as written; those left out count as one. */
  private final double[] numbers = {1, 1, 1};

  private int numberCount;
  private int namedMonth = -1;

  /** The field of the time that the next number may fill. */
  private int nextField = TimeValues.HOUR;

  /** Zero after "am", and twelve after "pm". */
  private int halfOfDay = NO_HALF;

  private boolean sawNumber;

  private LegacyDateParser(String text) {
    this.in = new DateScanner(text);
  }

  /** Null if the text is no date. */
  static @Nullable WrittenDate parse(String text) {
    LegacyDateParser parser = new LegacyDateParser(text);
    while (parser.in.peek() != DateScanner.END) {
      if (!parser.readPart()) {
        return null;
      }
    }
    return parser.finish() ? parser.date : null;
  }

  private boolean readPart() {
    if (in.digitsAhead() > 0) {
      sawNumber = true;
      return readNumber(in.number(in.digitsAhead()));
    } else if (in.atLetter()) {
      return readWord(in.word());
    } else if (in.atSign() && (hasTime() || (date.offset != null && date.offset == 0))) {
      return readOffset();
    }
    int other = in.next();
    for (int depth = other == '(' ? 1 : 0; depth > 0 && in.peek() != DateScanner.END; ) {
      int c = in.next();
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
    }
    return !sawNumber || (other != '+' && other != '-' && other != ')');
  }

  private boolean readNumber(double number) {
    if (in.take(':')) {
      if (nextField == TimeValues.FIELDS) {
        return false;
      }
      date.fields[nextField++] = number;
      return !in.take(':') || nextField++ == TimeValues.MINUTE;
    }
    boolean dotted = in.take('.');
    if (!continuesTime(number)) {
      if (numberCount == numbers.length) {
        return false;
      }
      numbers[numberCount++] = number;
      in.take('-');
      return true;
    }
    date.fields[nextField++] = number;
    if (dotted && nextField < TimeValues.FIELDS) {
      date.fields[nextField] = in.milliseconds();
    }
    nextField = TimeValues.FIELDS;
    return dotted
        || in.peek() == DateScanner.END
        || in.atSpace()
        || in.atSign()
        || (in.peek() | 0x20) == 'z';
  }

  private boolean readWord(String word) {
    int month = monthOf(word);
    Double zone = hoursOfZone(word);
    if (month >= 0) {
      namedMonth = month;
      in.take('-');
    } else if (hasTime() && (word.equals("am") || word.equals("pm"))) {
      halfOfDay = word.equals("am") ? 0 : 12;
    } else if (zone != null && sawNumber) {
      date.offset = zone * 60;
    } else {
      // Unknown words, such as the day of the week, may only lead the way.
      return !sawNumber && in.digitsAhead() == 0;
    }
    return true;
  }

  private boolean readOffset() {
    sawNumber = true;
    int sign = in.sign();
    int digits = in.digitsAhead();
    double number = in.number(digits);
    if (in.take(':')) {
      double minutes = in.number(in.digitsAhead());
      date.offset = sign * (number * 60 + minutes);
      return minutes < 60;
    }
    date.offset = sign * (digits <= 2 ? number * 60 : Math.floor(number / 100) * 60 + number % 100);
    return digits >= 1 && digits <= 4;
  }

  private boolean finish() {
    double[] fields = date.fields;
    boolean yearFirst = !WrittenDate.isDayOfMonth(numbers[0]);
    double year;
    if (namedMonth >= 0) {
      year = numbers[yearFirst ? 0 : 1];
      fields[TimeValues.MONTH] = namedMonth;
      fields[TimeValues.DAY] = numbers[yearFirst ? 1 : 0];
    } else {
      year = numbers[yearFirst ? 0 : 2];
      fields[TimeValues.MONTH] = numbers[yearFirst ? 1 : 0] - 1;
      fields[TimeValues.DAY] = numbers[yearFirst ? 2 : 1];
    }
    fields[TimeValues.YEAR] = year + (year < 50 ? 2000 : year < 100 ? 1900 : 0);
    if (halfOfDay != NO_HALF) {
      if (fields[TimeValues.HOUR] > 12) {
        return false;
      }
      fields[TimeValues.HOUR] = fields[TimeValues.HOUR] % 12 + halfOfDay;
    }
    return numberCount > 0 && date.isInRange();
  }

  private boolean hasTime() {
    return nextField > TimeValues.HOUR;
  }

  private boolean continuesTime(double number) {
    return hasTime()
        && nextField < TimeValues.FIELDS
        && number < (nextField == TimeValues.MILLISECOND ? 1000 : 60);
  }

  private static int monthOf(String word) {
    for (int month = 0; month < DateText.MONTHS.size(); month++) {
      if (word.regionMatches(true, 0, DateText.MONTHS.get(month), 0, 3)) {
        return month;
      }
    }
    return -1;
  }

  private static @Nullable Double hoursOfZone(String word) {
    return switch (word) {
      case "z", "ut", "utc", "gmt" -> 0.0;
      case "edt" -> -4.0;
      case "est", "cdt" -> -5.0;
      case "cst", "mdt" -> -6.0;
      case "mst", "pdt" -> -7.0;
      case "pst" -> -8.0;
      default -> null;
    };
  }
}
