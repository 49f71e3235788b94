package dev.badak.node.url;

import dev.badak.runtime.value.NumberText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** IP addresses in a URL, each brought to its one written form. Null stands for an invalid one. */
public final class Addresses {
  private static final int PIECES = 8;

  private Addresses() {}

  /** Whether the last label of a domain makes it an address. */
  static boolean isNumeral(String label) {
    boolean isHex = label.startsWith("0x");
    return !label.isEmpty()
        && NumberText.skipDigits(label, isHex ? 2 : 0, isHex ? 16 : 10) == label.length();
  }

  /** Takes up to four numbers in any of C's bases; the last fills the bytes that remain. */
  static @Nullable String ipv4(String text) {
    String[] parts = text.split("\\.", -1);
    long address = 0;
    for (int i = 0; i < parts.length; i++) {
      int bits = i < parts.length - 1 ? 8 : 32 - 8 * i;
      long number = parts.length > 4 ? -1 : number(parts[i]);
      if (number < 0 || number >= 1L << bits) {
        return null;
      }
      address = address << bits | number;
    }
    return (address >> 24)
        + "."
        + (address >> 16 & 0xFF)
        + "."
        + (address >> 8 & 0xFF)
        + "."
        + (address & 0xFF);
  }

  private static long number(String part) {
    int radix = part.startsWith("0x") ? 16 : part.startsWith("0") ? 8 : 10;
    try {
      return isNumeral(part)
          ? Long.parseLong("0" + part.substring(radix == 16 ? 2 : 0), radix)
          : -1;
    } catch (NumberFormatException notInRadix) {
      return -1;
    }
  }

  static @Nullable String ipv6(String text) {
    int gap = text.indexOf("::");
    List<Integer> head = pieces(gap < 0 ? text : text.substring(0, gap), gap < 0);
    List<Integer> tail = pieces(gap < 0 ? "" : text.substring(gap + 2), true);
    if (head == null || tail == null) {
      return null;
    }
    int missing = PIECES - head.size() - tail.size();
    if (gap < 0 ? missing != 0 : missing < 1) {
      return null;
    }
    head.addAll(Collections.nCopies(missing, 0));
    head.addAll(tail);
    return "[" + shortest(head) + "]";
  }

  /** The eight pieces of an IPv6 address, with the longest run of zeros left out. */
  public static String shortest(List<Integer> pieces) {
    for (int zeros = PIECES; zeros > 1; zeros--) {
      int first = Collections.indexOfSubList(pieces, Collections.nCopies(zeros, 0));
      if (first >= 0) {
        return join(pieces.subList(0, first)) + "::" + join(pieces.subList(first + zeros, PIECES));
      }
    }
    return join(pieces);
  }

  private static @Nullable List<Integer> pieces(String text, boolean isLast) {
    List<Integer> pieces = new ArrayList<>();
    String[] parts = text.isEmpty() ? new String[0] : text.split(":", -1);
    for (int i = 0; i < parts.length; i++) {
      if (parts[i].matches("\\p{XDigit}{1,4}")) {
        pieces.add(Integer.parseInt(parts[i], 16));
      } else if (isLast && i == parts.length - 1 && parts[i].equals(ipv4(parts[i]))) {
        String[] bytes = parts[i].split("\\.", -1);
        pieces.add(Integer.parseInt(bytes[0]) << 8 | Integer.parseInt(bytes[1]));
        pieces.add(Integer.parseInt(bytes[2]) << 8 | Integer.parseInt(bytes[3]));
      } else {
        return null;
      }
    }
    return pieces;
  }

  private static String join(List<Integer> pieces) {
    return String.join(":", pieces.stream().map(Integer::toHexString).toList());
  }
}
