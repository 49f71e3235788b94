package dev.badak.node.url;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** RFC 3492, which writes Unicode as its ASCII part and a list of insertions. ICU's is private. */
final class Punycode {
  private static final int BASE = 36;
  private static final int LONGEST_DIGIT_RUN = 26;
  private static final int FIRST_WIDE = 0x80;

  private int bias = 72;
  private boolean hasAdapted;

  private Punycode() {}

  static String encode(String text) {
    int[] codes = text.codePoints().toArray();
    StringBuilder encoded = new StringBuilder();
    Arrays.stream(codes).filter(c -> c < FIRST_WIDE).forEach(encoded::appendCodePoint);
    int placed = encoded.length();
    encoded.append(placed > 0 ? "-" : "");
    Punycode state = new Punycode();
    long delta = 0;
    int next = FIRST_WIDE;
    for (int wide :
        Arrays.stream(codes).filter(c -> c >= FIRST_WIDE).sorted().distinct().toArray()) {
      delta += (long) (wide - next) * (placed + 1);
      for (int code : codes) {
        if (code < wide) {
          delta++;
        } else if (code == wide) {
          state.writeNumber(delta, encoded);
          state.adapt(delta, ++placed);
          delta = 0;
        }
      }
      delta++;
      next = wide + 1;
    }
    return encoded.toString();
  }

  static String decode(String text) {
    int hyphen = Math.max(0, text.lastIndexOf('-'));
    List<Integer> codes = new ArrayList<>(text.substring(0, hyphen).chars().boxed().toList());
    if (codes.stream().anyMatch(c -> c >= FIRST_WIDE)) {
      throw Errors.rangeError("Illegal input >= 0x80 (not a basic code point)");
    }
    Punycode state = new Punycode();
    CharBuffer digits = CharBuffer.wrap(text, hyphen == 0 ? 0 : hyphen + 1, text.length());
    long code = FIRST_WIDE;
    long place = 0;
    while (digits.hasRemaining()) {
      long delta = state.readNumber(digits);
      int slots = codes.size() + 1;
      state.adapt(delta, slots);
      code += (place + delta) / slots;
      place = (place + delta) % slots;
      if (code > Character.MAX_CODE_POINT) {
        throw overflow();
      }
      codes.add((int) place++, (int) code);
    }
    StringBuilder decoded = new StringBuilder();
    codes.forEach(decoded::appendCodePoint);
    return decoded.toString();
  }

  /** A digit below this is a number's last. */
  private int threshold(int position) {
    return Math.clamp((long) BASE * (position + 1) - bias, 1, LONGEST_DIGIT_RUN);
  }

  private void writeNumber(long number, StringBuilder text) {
    long rest = number;
    for (int position = 0; rest >= threshold(position); position++) {
      int least = threshold(position);
      text.append(digit(least + (rest - least) % (BASE - least)));
      rest = (rest - least) / (BASE - least);
    }
    text.append(digit(rest));
  }

  /** The letters come before the decimal digits. */
  private static char digit(long value) {
    return Character.forDigit((int) (value + 10) % BASE, BASE);
  }

  private long readNumber(CharBuffer digits) {
    long number = 0;
    long weight = 1;
    for (int position = 0; number <= Integer.MAX_VALUE; position++) {
      char c = digits.hasRemaining() ? digits.get() : ' ';
      if (c >= FIRST_WIDE || Character.digit(c, BASE) < 0) {
        throw Errors.rangeError("Invalid input");
      }
      int value = (Character.digit(c, BASE) + BASE - 10) % BASE;
      number += value * weight;
      if (value < threshold(position)) {
        return number;
      }
      weight *= BASE - threshold(position);
    }
    throw overflow();
  }

  /** Tunes the thresholds to the size that the next number is likely to have (section 6.1). */
  private void adapt(long delta, int length) {
    long scaled = delta / (hasAdapted ? 2 : 700);
    scaled += scaled / length;
    hasAdapted = true;
    for (bias = 0; scaled > (BASE - 1) * LONGEST_DIGIT_RUN / 2; bias += BASE) {
      scaled /= BASE - 1;
    }
    bias += (int) (BASE * scaled / (scaled + 38));
  }

  private static JsException overflow() {
    return Errors.rangeError("Overflow: input needs wider integers to process");
  }
}
