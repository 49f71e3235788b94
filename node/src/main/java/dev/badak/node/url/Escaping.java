package dev.badak.node.url;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.encoding.Utf8;
import java.util.Arrays;
import java.util.HexFormat;

/** Percent-encoding. Each constant escapes controls, all that is not ASCII, and what it lists. */
public enum Escaping {
  CONTROLS(""),
  FRAGMENT(" \"<>`"),
  QUERY(" \"#<>"),
  SPECIAL_QUERY(" \"#<>'"),
  PATH(" \"#<>?^`{}"),
  USER(" \"#<>?^`{}/:;=@[\\]|"),
  /** A space becomes a plus. */
  FORM(" \"#<>?^`{}/:;=@[\\]|$%&+,!'()~"),
  FILE_PATH(" \"#<>?^`{}%[\\]|~");

  /** One bit for each character from 0 to 63, and from 64 to 127. */
  private final long low;

  private final long high;

  Escaping(String listed) {
    long[] bits = {0xFFFF_FFFFL, 1L << 63};
    for (int i = 0; i < listed.length(); i++) {
      bits[listed.charAt(i) >> 6] |= 1L << listed.charAt(i);
    }
    low = bits[0];
    high = bits[1];
  }

  private boolean escapes(int c) {
    return c >= 0x80 || ((c < 64 ? low : high) >>> c & 1) != 0;
  }

  public String encode(String text) {
    int plain = 0;
    while (plain < text.length() && !escapes(text.charAt(plain))) {
      plain++;
    }
    if (plain == text.length()) {
      return text;
    }
    StringBuilder encoded = new StringBuilder().append(text, 0, plain);
    HexFormat hex = HexFormat.of().withUpperCase();
    for (byte value : Utf8.encode(text.substring(plain))) {
      if (!escapes(value & 0xFF)) {
        encoded.append((char) value);
      } else if (value == ' ' && this == FORM) {
        encoded.append('+');
      } else {
        hex.toHexDigits(encoded.append('%'), value);
      }
    }
    return encoded.toString();
  }

  /** A percent sign without two digits stands for itself. */
  public static byte[] decodeBytes(String text) {
    byte[] bytes = Utf8.encode(text);
    int length = 0;
    for (int i = 0; i < bytes.length; i++) {
      byte value = bytes[i];
      if (value == '%'
          && i + 2 < bytes.length
          && HexFormat.isHexDigit(bytes[i + 1])
          && HexFormat.isHexDigit(bytes[i + 2])) {
        value =
            (byte)
                (HexFormat.fromHexDigit(bytes[i + 1]) << 4 | HexFormat.fromHexDigit(bytes[i + 2]));
        i += 2;
      }
      bytes[length++] = value;
    }
    return Arrays.copyOf(bytes, length);
  }

  public static String decode(String text) {
    return text.indexOf('%') < 0 ? text : Encoding.UTF8.toText(decodeBytes(text));
  }
}
