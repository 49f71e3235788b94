package dev.badak.stdlib.typedarray;

import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-frombase64. The JDK's decoder can neither stop part-way nor be this strict. */
final class Base64Decoder {
  private static final String BAD_CHARACTER =
      "Found a character that cannot be part of a valid base64 string.";
  private static final String SINGLE_CHARACTER =
      "The base64 input terminates with a single character, excluding padding (=).";
  private static final String INCOMPLETE = "The base64 input terminates with an incomplete chunk.";
  private static final String EXTRA_BITS =
      "The base64 input terminates with non-zero padding bits.";

  private static final byte[] STANDARD = digitValues("+/");
  private static final byte[] URL_SAFE = digitValues("-_");

  private final String text;
  private final Base64Options options;
  private final int maxBytes;
  private final byte[] bytes;
  private int written;
  private int at;

  /** Where the last chunk that was written ends. */
  private int read;

  /** The digits of the chunk in hand, six bits each, and their count. */
  private int chunk;

  private int digits;

  private Base64Decoder(String text, Base64Options options, int maxBytes) {
    this.text = text;
    this.options = options;
    this.maxBytes = maxBytes;
    this.bytes = new byte[Math.min(text.length() * 3 / 4, maxBytes)];
  }

  static Decoded decode(String text, Base64Options options, int maxBytes) {
    Base64Decoder decoder = new Base64Decoder(text, options, maxBytes);
    String problem = decoder.run();
    return new Decoded(decoder.read, decoder.bytes, decoder.written, problem);
  }

  /** Returns the problem that stopped it, if any. */
  private @Nullable String run() {
    byte[] values = options.urlSafe() ? URL_SAFE : STANDARD;
    decodePlainChunks(values);
    while (written < maxBytes) {
      if (atEnd()) {
        return finishUnpadded();
      }
      int digit = digitAt(at, values);
      if (text.charAt(at++) == '=') {
        return finishPadded();
      } else if (digit < 0) {
        return BAD_CHARACTER;
      } else if (digits > maxBytes - written) {
        // With this digit, the chunk would hold more bytes than there is room for.
        return null;
      }
      chunk = (chunk << 6) | digit;
      if (++digits == 4) {
        flush();
      }
    }
    return null;
  }

  /** Fast path: the chunks before the first character that is no digit. */
  private void decodePlainChunks(byte[] values) {
    int from = 0;
    int to = 0;
    for (; from + 4 <= text.length() && to + 3 <= bytes.length; from += 4, to += 3) {
      int bits =
          (digitAt(from, values) << 18)
              | (digitAt(from + 1, values) << 12)
              | (digitAt(from + 2, values) << 6)
              | digitAt(from + 3, values);
      if (bits < 0) {
        break;
      }
      bytes[to] = (byte) (bits >> 16);
      bytes[to + 1] = (byte) (bits >> 8);
      bytes[to + 2] = (byte) bits;
    }
    at = from;
    read = from;
    written = to;
  }

  /** Negative if the character is no digit. */
  private int digitAt(int index, byte[] values) {
    char c = text.charAt(index);
    return c < values.length ? values[c] : -1;
  }

  private @Nullable String finishUnpadded() {
    if (digits > 0 && options.stopsBeforePartial()) {
      return null;
    } else if (digits == 1 || (digits > 0 && options.strict())) {
      return digits == 1 ? SINGLE_CHARACTER : INCOMPLETE;
    }
    flush();
    return null;
  }

  private @Nullable String finishPadded() {
    if (digits < 2) {
      return BAD_CHARACTER;
    } else if (digits == 2) {
      if (atEnd()) {
        return options.stopsBeforePartial() ? null : INCOMPLETE;
      }
      at += text.charAt(at) == '=' ? 1 : 0;
    }
    if (!atEnd()) {
      return BAD_CHARACTER;
    } else if (options.strict() && (chunk & (digits == 2 ? 0xF : 0x3)) != 0) {
      return EXTRA_BITS;
    }
    flush();
    return null;
  }

  private void flush() {
    for (int spare = 6 * digits - Byte.SIZE; spare >= 0; spare -= Byte.SIZE) {
      bytes[written++] = (byte) (chunk >> spare);
    }
    chunk = 0;
    digits = 0;
    read = at;
  }

  /** Skips white space first. */
  private boolean atEnd() {
    while (at < text.length()
        && text.charAt(at) <= ' '
        && " \t\n\f\r".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at == text.length();
  }

  private static byte[] digitValues(String lastTwo) {
    String alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789" + lastTwo;
    byte[] values = new byte[128];
    for (int c = 0; c < values.length; c++) {
      values[c] = (byte) alphabet.indexOf(c);
    }
    return values;
  }
}
