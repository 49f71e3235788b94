package dev.badak.node.encoding;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.runtime.buffer.ByteScan;

/** UTF-8 as JavaScript hosts write it. */
public final class Utf8 {
  public static final char REPLACEMENT = '\uFFFD';

  private static final int LONG_TEXT = 1024;

  private Utf8() {}

  /** A lone surrogate becomes U+FFFD, where Java would write a question mark. */
  public static byte[] encode(String text) {
    byte[] usual = text.getBytes(UTF_8);
    if (usual.length >= LONG_TEXT && ByteScan.isAscii(text, usual)) {
      return usual;
    }
    char[] repaired = null;
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isSurrogate(text.charAt(i))) {
        continue;
      }
      if (Character.isSupplementaryCodePoint(text.codePointAt(i))) {
        i++;
      } else {
        repaired = repaired == null ? text.toCharArray() : repaired;
        repaired[i] = REPLACEMENT;
      }
    }
    return repaired == null ? usual : new String(repaired).getBytes(UTF_8);
  }

  static long byteLength(String text) {
    long length = text.length();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        length += c < 0x800 ? 1 : 2;
        i += Character.isSupplementaryCodePoint(text.codePointAt(i)) ? 1 : 0;
      }
    }
    return length;
  }

  /** The JDK replaces an encoded surrogate as one error, where the web sees one for each byte. */
  public static String decode(byte[] bytes, int start, int end) {
    String usual = new String(bytes, start, end - start, UTF_8);
    if (usual.indexOf(REPLACEMENT) < 0) {
      return usual;
    }
    StringBuilder text = new StringBuilder(usual.length());
    int copied = start;
    for (int at = start; at < end; ) {
      int good = goodBytes(bytes, at, end);
      if (good != lengthByLead(bytes[at])) {
        text.append(new String(bytes, copied, at - copied, UTF_8)).append(REPLACEMENT);
        copied = at + good;
      }
      at += good;
    }
    return text.append(new String(bytes, copied, end - copied, UTF_8)).toString();
  }

  public static boolean isValid(byte[] bytes, int start, int end) {
    for (int at = start; at < end; ) {
      int length = lengthByLead(bytes[at]);
      if (length != 1 && goodBytes(bytes, at, end) != length) {
        return false;
      }
      at += length;
    }
    return true;
  }

  /** How many bytes at the end are the start of a character. */
  public static int unfinished(byte[] bytes, int start, int end) {
    for (int count = 1; count <= Math.min(3, end - start); count++) {
      if (lengthByLead(bytes[end - count]) > count && goodBytes(bytes, end - count, end) == count) {
        return count;
      }
    }
    return 0;
  }

  /** The length of the string that valid bytes stand for. */
  public static long countUnits(byte[] bytes, int start, int end) {
    long count = 0;
    for (int i = start; i < end; i++) {
      count += (lengthByLead(bytes[i]) + 2) / 3;
    }
    return count;
  }

  /** Zero for a byte that starts no character. */
  public static int lengthByLead(byte lead) {
    int value = lead & 0xFF;
    return value < 0x80
        ? 1
        : value < 0xC2 ? 0 : value < 0xE0 ? 2 : value < 0xF0 ? 3 : value < 0xF5 ? 4 : 0;
  }

  /** How far a character goes before it ends or goes wrong (Unicode's "maximal subpart"). */
  private static int goodBytes(byte[] bytes, int at, int end) {
    int lead = bytes[at] & 0xFF;
    int limit = Math.min(lengthByLead(bytes[at]), end - at);
    int low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    int count = 1;
    while (count < limit
        && (bytes[at + count] & 0xFF) >= low
        && (bytes[at + count] & 0xFF) <= high) {
      count++;
      low = 0x80;
      high = 0xBF;
    }
    return count;
  }
}
