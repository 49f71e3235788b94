package dev.badak.stdlib.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.badak.runtime.buffer.ByteScan;
import dev.badak.runtime.operation.GrowingText;
import java.util.HexFormat;

/** ECMA-262 #sec-quotejsonstring */
public final class JsonStrings {
  private JsonStrings() {}

  public static StringBuilder quote(StringBuilder out, String text) {
    out.append('"');
    // Java writes a question mark for what is not Latin-1.
    int plain =
        text.length() < ByteScan.BLOCK
            ? 0
            : ByteScan.lengthWithout(text.getBytes(ISO_8859_1), '"', '\\', '?', ' ');
    int special = nextSpecial(text, plain);
    // Fast path: appending a whole string is a bulk copy, where a part goes character by character.
    if (special == text.length()) {
      return out.append(text).append('"');
    }
    int copied = 0;
    while (special < text.length()) {
      int point = text.codePointAt(special);
      int end = special + Character.charCount(point);
      if (Character.isBmpCodePoint(point)) {
        GrowingText.append(out, text, copied, special).append(escape((char) point));
        copied = end;
        GrowingText.expect(out, 0);
      }
      special = nextSpecial(text, end);
    }
    return GrowingText.append(out, text, copied, text.length()).append('"');
  }

  private static int nextSpecial(String text, int from) {
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c)) {
        return i;
      }
    }
    return text.length();
  }

  private static String escape(char c) {
    return switch (c) {
      case '"' -> "\\\"";
      case '\\' -> "\\\\";
      case '\b' -> "\\b";
      case '\f' -> "\\f";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default -> "\\u" + HexFormat.of().toHexDigits(c);
    };
  }
}
