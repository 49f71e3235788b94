package dev.badak.node.report;

import dev.badak.runtime.event.Location;
import dev.badak.runtime.event.ShapeLabel;
import java.util.List;
import java.util.Locale;

/** Names and amounts, as the report's sentences have them. */
final class Words {
  private static final int LISTED = 3;

  private Words() {}

  static String code(String text) {
    return "`" + text.replace('`', '\'') + "`";
  }

  static String name(Location place) {
    return place.function().isEmpty()
        ? "code in " + code(fileName(place.file()))
        : code(place.function());
  }

  static String fileName(String file) {
    return file.substring(file.lastIndexOf('/') + 1);
  }

  static boolean isBuiltIn(Location place) {
    return place.file().startsWith("node:");
  }

  /** The program's own functions in a stack, or all of them if it has none there. */
  static List<Location> withoutBuiltIns(List<Location> stack) {
    List<Location> own = stack.stream().filter(function -> !isBuiltIn(function)).toList();
    return own.isEmpty() ? stack : own;
  }

  static String shape(ShapeLabel shape) {
    return code(
        (shape.type().equals("Object") ? "" : shape.type() + " ") + "{" + shape.fields() + "}");
  }

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  static String times(int count) {
    return count == 1 ? "once" : count == 2 ? "twice" : count(count) + " times";
  }

  static String time(double milliseconds) {
    return milliseconds >= 1000
        ? String.format(Locale.ROOT, "%.2f s", milliseconds / 1000)
        : String.format(Locale.ROOT, milliseconds < 10 ? "%.1f ms" : "%.0f ms", milliseconds);
  }

  /** As in "a, b and c", or "a, b, c and 4 more". */
  static String list(List<String> items) {
    int shown = Math.min(items.size() - 1, LISTED);
    String last = items.size() > LISTED + 1 ? (items.size() - LISTED) + " more" : items.getLast();
    return shown == 0 ? last : String.join(", ", items.subList(0, shown)) + " and " + last;
  }
}
