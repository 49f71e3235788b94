package dev.badak.stdlib.typedarray;

import java.util.HexFormat;

/** ECMA-262 #sec-fromhex */
final class HexDecoder {
  private static final String PROBLEM = "Input string must contain hex characters in even length";

  private HexDecoder() {}

  static Decoded decode(String text, int maxBytes) {
    byte[] bytes = new byte[Math.min(text.length() / 2, maxBytes)];
    if (text.length() % 2 != 0) {
      return new Decoded(0, bytes, 0, PROBLEM);
    }
    for (int i = 0; i < bytes.length; i++) {
      char high = text.charAt(2 * i);
      char low = text.charAt(2 * i + 1);
      if (!HexFormat.isHexDigit(high) || !HexFormat.isHexDigit(low)) {
        return new Decoded(2 * i, bytes, i, PROBLEM);
      }
      bytes[i] = (byte) ((HexFormat.fromHexDigit(high) << 4) | HexFormat.fromHexDigit(low));
    }
    return new Decoded(2 * bytes.length, bytes, bytes.length, null);
  }
}
