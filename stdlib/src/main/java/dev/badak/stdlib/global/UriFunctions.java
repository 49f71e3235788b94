package dev.badak.stdlib.global;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.GrowingText;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/**
 * ECMA-262 #sec-uri-handling-functions, and their forerunners {@code escape} and {@code unescape}.
 */
final class UriFunctions {
  private static final String MARKS = "-_.!~*'()";
  private static final String RESERVED = ";/?:@&=+$,#";
  private static final boolean[] KEPT_IN_URI = keeping(MARKS + RESERVED);
  private static final boolean[] KEPT_IN_COMPONENT = keeping(MARKS);
  private static final boolean[] KEPT_BY_ESCAPE = keeping("@*_+-./");
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  /** The least code point that needs a UTF-8 sequence, by the sequence's length. */
  private static final int[] LEAST_CODE_POINT = {0, 0, 0x80, 0x800, 0x10000};

  private UriFunctions() {}

  @Builtin(name = "decodeURI", length = 1, pure = true)
  static String decodeUri(Realm realm, Object self, Object uri) {
    return decode(Conversions.toText(uri), RESERVED);
  }

  @Builtin(name = "decodeURIComponent", length = 1, pure = true)
  static String decodeUriComponent(Realm realm, Object self, Object component) {
    return decode(Conversions.toText(component), "");
  }

  @Builtin(name = "encodeURI", length = 1, pure = true)
  static String encodeUri(Realm realm, Object self, Object uri) {
    return encode(Conversions.toText(uri), KEPT_IN_URI);
  }

  @Builtin(name = "encodeURIComponent", length = 1, pure = true)
  static String encodeUriComponent(Realm realm, Object self, Object component) {
    return encode(Conversions.toText(component), KEPT_IN_COMPONENT);
  }

  /** ECMA-262 #sec-escape-string */
  @Builtin(name = "escape", length = 1, pure = true)
  static String escape(Realm realm, Object self, Object string) {
    String text = Conversions.toText(string);
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isKept(c, KEPT_BY_ESCAPE)) {
        escaped.append(c);
      } else if (c <= 0xFF) {
        HEX.toHexDigits(escaped.append('%'), (byte) c);
      } else {
        escaped.append("%u").append(HEX.toHexDigits(c));
      }
      GrowingText.expect(escaped, 0);
    }
    return escaped.toString();
  }

  /** ECMA-262 #sec-unescape-string */
  @Builtin(name = "unescape", length = 1, pure = true)
  static String unescape(Realm realm, Object self, Object string) {
    String text = Conversions.toText(string);
    StringBuilder plain = new StringBuilder(text.length());
    int at = 0;
    while (at < text.length()) {
      boolean wide = text.startsWith("%u", at);
      int unit = wide ? hexAt(text, at + 2, 4) : escapedByte(text, at);
      plain.append(unit < 0 ? text.charAt(at) : (char) unit);
      at += unit < 0 ? 1 : wide ? 6 : 3;
    }
    return plain.toString();
  }

  private static String encode(String text, boolean[] kept) {
    int at = 0;
    while (at < text.length() && isKept(text.charAt(at), kept)) {
      at++;
    }
    if (at == text.length()) {
      return text;
    }
    StringBuilder encoded = new StringBuilder(text.length() + 16).append(text, 0, at);
    while (at < text.length()) {
      int point = text.codePointAt(at);
      at += Character.charCount(point);
      if (isKept(point, kept)) {
        encoded.append((char) point);
      } else if (point < 0x80) {
        encoded.append('%').append(HEX.toHighHexDigit(point)).append(HEX.toLowHexDigit(point));
      } else if (isSurrogate(point)) {
        throw malformed();
      } else {
        for (byte octet : Character.toString(point).getBytes(StandardCharsets.UTF_8)) {
          HEX.toHexDigits(encoded.append('%'), octet);
        }
      }
      GrowingText.expect(encoded, 0);
    }
    return encoded.toString();
  }

  private static String decode(String text, String leftEscaped) {
    int escape = text.indexOf('%');
    if (escape < 0) {
      return text;
    }
    StringBuilder decoded = new StringBuilder(text.length());
    int copied = 0;
    while (escape >= 0) {
      int lead = escapedByte(text, escape);
      if (lead < 0) {
        throw malformed();
      }
      int count = Integer.numberOfLeadingZeros(~(lead << 24));
      int point = count == 0 ? lead : decodeSequence(text, escape, lead, count);
      int end = escape + 3 * Math.max(count, 1);
      if (leftEscaped.indexOf(point) < 0) {
        decoded.append(text, copied, escape).appendCodePoint(point);
        copied = end;
      }
      escape = text.indexOf('%', end);
    }
    return decoded.append(text, copied, text.length()).toString();
  }

  private static int decodeSequence(String text, int start, int lead, int count) {
    if (count < 2 || count > 4) {
      throw malformed();
    }
    int point = lead & (0x7F >> count);
    for (int i = 1; i < count; i++) {
      int next = escapedByte(text, start + 3 * i);
      if ((next & 0xC0) != 0x80) {
        throw malformed();
      }
      point = (point << 6) | (next & 0x3F);
    }
    if (point < LEAST_CODE_POINT[count] || point > Character.MAX_CODE_POINT || isSurrogate(point)) {
      throw malformed();
    }
    return point;
  }

  /** The byte that {@code %XX} stands for, or -1 if the text has something else there. */
  private static int escapedByte(String text, int at) {
    return at < text.length() && text.charAt(at) == '%' ? hexAt(text, at + 1, 2) : -1;
  }

  private static int hexAt(String text, int start, int count) {
    for (int i = start; i < start + count; i++) {
      if (i >= text.length() || !HexFormat.isHexDigit(text.charAt(i))) {
        return -1;
      }
    }
    return HexFormat.fromHexDigits(text, start, start + count);
  }

  /** By ASCII character, whether it is a letter, a digit or one of the marks. */
  private static boolean[] keeping(String marks) {
    boolean[] kept = new boolean[0x80];
    for (int c = 0; c < kept.length; c++) {
      kept[c] = Character.isLetterOrDigit(c) || marks.indexOf(c) >= 0;
    }
    return kept;
  }

  private static boolean isKept(int point, boolean[] kept) {
    return point < kept.length && kept[point];
  }

  private static boolean isSurrogate(int point) {
    return point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
  }

  private static JsException malformed() {
    return Errors.of(Intrinsic.URI_ERROR_PROTOTYPE, "URI malformed");
  }
}
