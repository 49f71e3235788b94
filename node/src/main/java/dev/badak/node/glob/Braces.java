package dev.badak.node.glob;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Expands {@code a{b,c}} and {@code {1..3}} into the patterns that they stand for. */
final class Braces {
  /** A few dozen pairs of braces would otherwise fill the heap. */
  private static final int MOST_EXPANSIONS = 100_000;

  private static final Pattern RANGE =
      Pattern.compile(
          "(?:(-?\\d{1,9})\\.\\.(-?\\d{1,9})|([a-zA-Z])\\.\\.([a-zA-Z]))(?:\\.\\.-?(\\d{1,9}))?");

  private Braces() {}

  static List<String> expand(String pattern) {
    List<String> patterns = new ArrayList<>();
    expand(pattern, patterns);
    return patterns;
  }

  private static void expand(String pattern, List<String> patterns) {
    for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', open + 1)) {
      Group group = Group.at(pattern, open, '}', ',');
      if (group == null) {
        continue;
      }
      List<String> choices =
          group.choices().size() > 1 ? group.choices() : range(group.choices().getFirst());
      if (!choices.isEmpty()) {
        for (int i = 0; i < choices.size() && patterns.size() < MOST_EXPANSIONS; i++) {
          expand(
              pattern.substring(0, open) + choices.get(i) + pattern.substring(group.end()),
              patterns);
        }
        return;
      }
    }
    patterns.add(pattern);
  }

  /** Empty if the text is not a range. */
  private static List<String> range(String text) {
    List<String> items = new ArrayList<>();
    Matcher range = RANGE.matcher(text);
    if (!range.matches()) {
      return items;
    }
    boolean isLetters = range.group(3) != null;
    long first = isLetters ? range.group(3).charAt(0) : Long.parseLong(range.group(1));
    long last = isLetters ? range.group(4).charAt(0) : Long.parseLong(range.group(2));
    long step = range.group(5) == null ? 1 : Math.max(Long.parseLong(range.group(5)), 1);
    boolean isPadded = !isLetters && text.matches("(.*\\.\\.)?-?0\\d.*");
    int width = isPadded ? Math.max(range.group(1).length(), range.group(2).length()) : 1;
    for (long i = 0; i * step <= Math.abs(last - first) && i < MOST_EXPANSIONS; i++) {
      long item = first + (last < first ? -i : i) * step;
      items.add(isLetters ? String.valueOf((char) item) : ("%0" + width + "d").formatted(item));
    }
    return items;
  }
}
