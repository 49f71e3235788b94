package dev.badak.stdlib.intl.time;

import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.text.NumberingSystem;
import com.ibm.icu.util.ULocale;

/** Writes the numbers in a date. */
@FunctionalInterface
interface Numerals {
  void write(StringBuilder out, int value, int width);

  static Numerals of(ULocale locale, String system) {
    NumberingSystem numbering = NumberingSystem.getInstanceByName(system);
    if (numbering.isAlgorithmic()) {
      NumberFormat rules = NumberFormat.getInstance(locale.setKeywordValue("numbers", system));
      // Hebrew leaves the thousands out of a year of this millennium.
      boolean hebrew = system.equals("hebr");
      return (out, value, _) ->
          out.append(rules.format(hebrew && value / 1000 == 5 ? value % 1000 : value));
    }
    int[] digits = numbering.getDescription().codePoints().toArray();
    return (out, value, width) -> {
      if (value < 0) {
        out.append('-');
      }
      write(out, digits, Math.abs(value), width);
    };
  }

  private static void write(StringBuilder out, int[] digits, int value, int width) {
    if (value >= 10 || width > 1) {
      write(out, digits, value / 10, width - 1);
    }
    out.appendCodePoint(digits[value % 10]);
  }
}
