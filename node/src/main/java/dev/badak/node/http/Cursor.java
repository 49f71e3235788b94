package dev.badak.node.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.badak.node.http.Fault.Code;
import java.util.Arrays;
import java.util.List;

/**
 * A place in some bytes. Running out of them looks like a character that fits no rule, and {@link
 * #unexpected} tells the two apart, so the code that reads a line never has to test for the end.
 */
final class Cursor {
  /** The line may yet turn out well, once more of it has come. */
  static final class Unfinished extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Unfinished() {
      super(null, null, false, false);
    }
  }

  private static final byte[] NOTHING = {};

  byte[] bytes = NOTHING;
  int at;
  int end;

  int remaining() {
    return end - at;
  }

  /** Lets go of the array. */
  void clear() {
    bytes = NOTHING;
    at = 0;
    end = 0;
  }

  /** Adds a copy of more bytes. The array must be this cursor's own. */
  void append(byte[] more, int from, int count) {
    if (end + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(end + count, 2 * end));
    }
    System.arraycopy(more, from, bytes, end, count);
    end += count;
  }

  /** Negative at the end. */
  int peek() {
    return at < end ? bytes[at] & 0xFF : -1;
  }

  boolean take(char wanted) {
    boolean isThere = peek() == wanted;
    if (isThere) {
      at++;
    }
    return isThere;
  }

  void expect(char wanted, Code code, String reason) {
    if (!take(wanted)) {
      throw unexpected(code, reason);
    }
  }

  /** Passes a run of the alphabet's characters, and gives its length. */
  int skip(Alphabet alphabet) {
    int start = at;
    at = alphabet.endOfRun(bytes, start, end);
    return at - start;
  }

  int digit(Code code, String reason) {
    int value = peek() - '0';
    if (value < 0 || value > 9) {
      throw unexpected(code, reason);
    }
    at++;
    return value;
  }

  /** Passes one of the words, none of which begins another. */
  String oneOf(List<String> words, Code code, String reason) {
    int longest = 0;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      int same = 0;
      while (same < word.length() && at + same < end && bytes[at + same] == word.charAt(same)) {
        same++;
      }
      if (same == word.length()) {
        at += same;
        return word;
      }
      longest = Math.max(longest, same);
    }
    at += longest;
    throw unexpected(code, reason);
  }

  String text(int from, int to) {
    return new String(bytes, from, to - from, ISO_8859_1);
  }

  /** What to throw when the next character breaks a rule. */
  RuntimeException unexpected(Code code, String reason) {
    return at < end ? fault(code, reason) : new Unfinished();
  }

  /** What to throw when the characters so far break a rule, whatever follows. */
  Fault fault(Code code, String reason) {
    return new Fault(code, reason, at);
  }
}
