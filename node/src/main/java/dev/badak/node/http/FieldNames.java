package dev.badak.node.http;

import org.jspecify.annotations.Nullable;

/**
 * The names seen lately. A program meets the same few dozen over and over, so each is checked and
 * lowered once. A name has two places that it may be in, and pushes out the older of their tenants,
 * so no peer can make the table grow or slow.
 */
final class FieldNames {
  private static final int PAIRS = 512;
  private static final int LONGEST_KEPT = 64;

  private final @Nullable FieldName[] table = new FieldName[2 * PAIRS];

  FieldName of(String text) {
    int place = placeOf(text.hashCode());
    for (int i = place; i < place + 2; i++) {
      FieldName known = table[i];
      if (known != null && known.text.equals(text)) {
        return known;
      }
    }
    FieldName name = new FieldName(text);
    if (text.length() <= LONGEST_KEPT) {
      table[place + 1] = table[place];
      table[place] = name;
    }
    return name;
  }

  /** The name that lies between {@code from} and the cursor. */
  FieldName of(Cursor in, int from) {
    int hash = 0;
    for (int at = from; at < in.at; at++) {
      hash = 31 * hash + in.bytes[at];
    }
    int place = placeOf(hash);
    for (int i = place; i < place + 2; i++) {
      FieldName known = table[i];
      if (known != null && isSpelt(known.text, in.bytes, from, in.at)) {
        return known;
      }
    }
    return of(in.text(from, in.at));
  }

  private static int placeOf(int hash) {
    return 2 * ((hash ^ (hash >>> 9)) & (PAIRS - 1));
  }

  private static boolean isSpelt(String text, byte[] bytes, int from, int to) {
    if (text.length() != to - from) {
      return false;
    }
    for (int at = from; at < to; at++) {
      if (text.charAt(at - from) != bytes[at]) {
        return false;
      }
    }
    return true;
  }
}
