package dev.badak.node.encoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.HexFormat;

/** Bytes as pairs of hexadecimal digits. {@link HexFormat} takes several times as long. */
final class Hex {
  private static final byte[] DIGITS = "0123456789abcdef".getBytes(ISO_8859_1);

  /** By Latin-1 character; negative for one that is no digit. */
  private static final byte[] VALUES = new byte[256];

  static {
    for (int c = 0; c < VALUES.length; c++) {
      VALUES[c] = (byte) (HexFormat.isHexDigit(c) ? HexFormat.fromHexDigit(c) : -1);
    }
  }

  private Hex() {}

  static String toText(byte[] bytes, int start, int count) {
    byte[] text = new byte[2 * count];
    for (int i = 0; i < count; i++) {
      text[2 * i] = DIGITS[(bytes[start + i] >> 4) & 0xF];
      text[2 * i + 1] = DIGITS[bytes[start + i] & 0xF];
    }
    return new String(text, ISO_8859_1);
  }

  /** Stops at the first pair that is not two digits. */
  static byte[] toBytes(String text) {
    byte[] digits = text.getBytes(ISO_8859_1);
    byte[] bytes = new byte[digits.length / 2];
    for (int i = 0; i < bytes.length; i++) {
      int value = (VALUES[digits[2 * i] & 0xFF] << 4) | VALUES[digits[2 * i + 1] & 0xFF];
      if (value < 0) {
        return Arrays.copyOf(bytes, i);
      }
      bytes[i] = (byte) value;
    }
    return bytes;
  }
}
