package dev.badak.node.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

/** UTF-8 as JavaScript hosts write it. */
public final class Utf8 {
  private Utf8() {}

  /** A lone surrogate becomes U+FFFD, where Java would write a question mark. */
  public static byte[] encode(String text) {
    char[] repaired = null;
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isSurrogate(text.charAt(i))) {
        continue;
      }
      if (Character.isSupplementaryCodePoint(text.codePointAt(i))) {
        i++;
      } else {
        repaired = repaired == null ? text.toCharArray() : repaired;
        repaired[i] = '\uFFFD';
      }
    }
    return (repaired == null ? text : new String(repaired)).getBytes(UTF_8);
  }
}
