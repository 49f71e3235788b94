package dev.badak.stdlib.temporal.calendar;

import dev.badak.runtime.object.Errors;

/** A month's name that holds in every year: M05 is the fifth, and M05L a leap month after it. */
public record MonthCode(int number, boolean leap) implements Comparable<MonthCode> {
  /** Throws a RangeError unless the text is well formed, whether or not a calendar has it. */
  public static MonthCode parse(String text) {
    boolean leap = text.length() == 4 && text.charAt(3) == 'L';
    if ((leap || text.length() == 3)
        && text.charAt(0) == 'M'
        && isDigit(text.charAt(1))
        && isDigit(text.charAt(2))
        && !text.equals("M00")) {
      return new MonthCode(Integer.parseInt(text, 1, 3, 10), leap);
    }
    throw Errors.rangeError("Invalid month code: " + text);
  }

  @Override
  public int compareTo(MonthCode other) {
    return number != other.number ? number - other.number : Boolean.compare(leap, other.leap);
  }

  @Override
  public String toString() {
    return (number < 10 ? "M0" : "M") + number + (leap ? "L" : "");
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
