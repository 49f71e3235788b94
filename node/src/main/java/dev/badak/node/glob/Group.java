package dev.badak.node.glob;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The choices between a pair of brackets, as in {@code {a,b}} or {@code (a|b)}.
 *
 * @param end the index after the closing bracket
 */
record Group(List<String> choices, int end) {
  /** Null if the bracket at the index is never closed. */
  static @Nullable Group at(String pattern, int open, char closer, char divider) {
    List<String> choices = new ArrayList<>();
    int start = open + 1;
    int depth = 0;
    for (int i = start; i < pattern.length(); i++) {
      char c = pattern.charAt(i);
      if (depth == 0 && (c == divider || c == closer)) {
        choices.add(pattern.substring(start, i));
        start = i + 1;
        if (c == closer) {
          return new Group(choices, start);
        }
      } else if (c == pattern.charAt(open) || c == closer) {
        depth += c == closer ? -1 : 1;
      }
    }
    return null;
  }
}
