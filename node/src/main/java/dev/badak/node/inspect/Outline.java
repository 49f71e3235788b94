package dev.badak.node.inspect;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is shown of one object: {@code label opening contents, keys closing}. */
final class Outline {
  /** What stands for a function, an error and the like; alone, if they have no properties. */
  String label = "";

  String opening = "{";
  String closing = "}";

  /** What stands for the object when it lies too deep. */
  String abbreviation;

  boolean isAbbreviationPainted;

  /** Adds the entries that are not properties. It runs only if the object is opened. */
  @Nullable Consumer<List<Object>> contents;

  /** Whether many short entries are set in columns. */
  boolean isList;

  final List<Object> keys;

  Outline(List<Object> keys, String abbreviation) {
    this.keys = keys;
    this.abbreviation = abbreviation;
  }
}
