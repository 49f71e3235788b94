package dev.badak.stdlib.temporal.text;

import static dev.badak.stdlib.temporal.text.Cursor.ABSENT;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.stdlib.temporal.time.DurationFields;
import dev.badak.stdlib.temporal.time.Exact;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.Duration;

/** Reads and writes durations such as P1Y2M3W4DT5H6M7.8S. */
public final class DurationText {
  /** The letter of each unit down to seconds, by {@link Unit#index}. */
  private static final String LETTERS = "YMWDHMS";

  private DurationText() {}

  public static DurationFields parse(String text) {
    Cursor in = new Cursor(text);
    double[] counts = new double[Unit.ALL.size()];
    boolean negative = in.sign() < 0;
    if (!in.take('P')) {
      throw invalid(text);
    }
    boolean hasDate = readCounts(in, Unit.YEAR, Unit.DAY, counts, text);
    boolean complete =
        in.take('T') ? readCounts(in, Unit.HOUR, Unit.SECOND, counts, text) : hasDate;
    if (!complete || !in.atEnd()) {
      throw invalid(text);
    }
    DurationFields size = new DurationFields(counts);
    return negative ? size.negated() : size;
  }

  /** The fields must already be rounded. */
  public static String write(DurationFields fields, Precision precision) {
    StringBuilder out = new StringBuilder(fields.sign() < 0 ? "-P" : "P");
    writeCounts(fields, Unit.YEAR, Unit.DAY, out);
    int lengthOfDate = out.length();
    writeCounts(fields, Unit.HOUR, Unit.MINUTE, out);
    Duration seconds = Exact.abs(fields.secondsAndBelow());
    if (!seconds.isZero() || fields.sign() == 0 || precision.digits() != Precision.AS_NEEDED) {
      out.append(seconds.getSeconds()).append(precision.fraction(seconds.getNano())).append('S');
    }
    return (out.length() > lengthOfDate ? out.insert(lengthOfDate, 'T') : out).toString();
  }

  /** Returns whether there were any. A fraction, which only a time may have, ends them. */
  private static boolean readCounts(
      Cursor in, Unit first, Unit last, double[] counts, String text) {
    int index = first.index();
    while (in.atDigit()) {
      double count = Double.parseDouble(in.digits());
      int billionths = first.isDate() ? ABSENT : in.fraction();
      while (index <= last.index() && !in.take(LETTERS.charAt(index))) {
        index++;
      }
      if (index > last.index()) {
        throw invalid(text);
      }
      counts[index] = count;
      if (billionths != ABSENT) {
        long nanos = Unit.ALL.get(index).nanos() / Unit.SECOND.nanos() * billionths;
        for (int smaller = index + 1; smaller < counts.length; smaller++) {
          counts[smaller] = Unit.ALL.get(smaller).onClock(nanos);
        }
        return true;
      }
      index++;
    }
    return index > first.index();
  }

  private static void writeCounts(DurationFields fields, Unit first, Unit last, StringBuilder out) {
    for (int index = first.index(); index <= last.index(); index++) {
      long count = (long) Math.abs(fields.get(Unit.ALL.get(index)));
      if (count != 0) {
        out.append(count).append(LETTERS.charAt(index));
      }
    }
  }

  private static JsException invalid(String text) {
    return Errors.rangeError("Invalid duration: " + Errors.describe(text));
  }
}
