package dev.badak.node.inspect;

import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.value.LazyString;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts an object's entries on one line, on a line each, or in columns. The constants are those at
 * which Node's output changes form.
 */
final class Lines {
  private static final int SEPARATOR = ", ".length();

  /** Room left on a line for whatever precedes the object, such as its key. */
  private static final int RESERVED = 10;

  private static final int MOST_ENTRIES_WITHOUT_COLUMNS = 6;
  private static final int LONG_TEXT = 4096;
  private static final int MOST_COLUMNS = 15;
  private static final int COLUMNS_PER_COMPACT_LEVEL = 4;

  /** A character is about this many times as tall as it is wide. */
  private static final double CHARACTER_ASPECT = 2.5;

  private final InspectOptions options;
  private final int margin;

  Lines(InspectOptions options, int margin) {
    this.options = options;
    this.margin = margin;
  }

  /** {@code levels} is how many more were open inside the object that was opened last. */
  Object join(JsObject object, Outline outline, List<Object> texts, int levels) {
    String newLine = "\n" + " ".repeat(margin);
    String head = outline.label.isEmpty() ? outline.opening : outline.label + " " + outline.opening;
    List<String> entries = new ArrayList<>(texts.size());
    for (Object text : texts) {
      if (text instanceof LazyString && options.compact != InspectOptions.HANGING) {
        return stack(head, texts, newLine, outline.closing);
      }
      entries.add(text.toString());
    }
    if (options.compact == InspectOptions.HANGING) {
      return hang(outline, entries, newLine + "  ");
    }
    List<String> rows =
        outline.isList && options.compact > 0 && entries.size() > MOST_ENTRIES_WITHOUT_COLUMNS
            ? inColumns(object, entries)
            : entries;
    int taken = margin + RESERVED + outline.label.length() + outline.opening.length() + rows.size();
    if (levels < options.compact
        && options.compact > 0
        && rows.size() == entries.size()
        && fit(outline, rows, taken)
        && !spanLines(rows)) {
      return head + " " + String.join(", ", rows) + " " + outline.closing;
    }
    return stack(head, rows, newLine, outline.closing);
  }

  /**
   * A line for each row. A long result stays lazy, or else deep nesting would copy the innermost
   * text once for each level around it.
   */
  private static Object stack(String head, List<?> rows, String newLine, String closing) {
    Object text = "";
    StringBuilder recent = new StringBuilder(head);
    for (int i = 0; i < rows.size(); i++) {
      recent.append(i == 0 ? "" : ",").append(newLine).append("  ");
      if (Strings.length(rows.get(i)) > LONG_TEXT) {
        text = Arithmetic.concat(Arithmetic.concat(text, recent.toString()), rows.get(i));
        recent.setLength(0);
      } else {
        recent.append(rows.get(i));
      }
    }
    return Arithmetic.concat(text, recent.append(newLine).append(closing).toString());
  }

  private String hang(Outline outline, List<String> entries, String newLine) {
    String head = outline.label.isEmpty() ? outline.opening : outline.opening + " " + outline.label;
    if (fit(outline, entries, 0)) {
      return head + " " + String.join(", ", entries) + " " + outline.closing;
    }
    return head
        + (head.length() == 1 ? " " : newLine)
        + String.join("," + newLine, entries)
        + " "
        + outline.closing;
  }

  private static boolean spanLines(List<String> entries) {
    for (String entry : entries) {
      if (entry.indexOf('\n') >= 0) {
        return true;
      }
    }
    return false;
  }

  private boolean fit(Outline outline, List<String> entries, int taken) {
    long width = taken;
    for (String entry : entries) {
      width += (options.colors ? ControlSequences.strip(entry) : entry).length() + 1;
    }
    return width <= options.breakLength && !outline.label.contains("\n");
  }

  /** The rows of a grid; or the entries as they are, if they are too long or too uneven. */
  private List<String> inColumns(JsObject list, List<String> entries) {
    // The note of how many more there are stays out of the grid.
    int cells = entries.size() - (entries.size() > options.maxArrayLength ? 1 : 0);
    int[] widths = new int[cells];
    for (int i = 0; i < cells; i++) {
      widths[i] = options.colors ? TextWidth.visible(entries.get(i)) : TextWidth.of(entries.get(i));
    }
    int columns = columnCount(widths, entries.size());
    if (columns <= 1) {
      return entries;
    }
    int[] columnWidths = new int[columns];
    for (int i = 0; i < cells; i++) {
      columnWidths[i % columns] = Math.max(columnWidths[i % columns], widths[i]);
    }
    boolean alignsRight = holdsOnlyNumbers(list, entries.size());
    List<String> rows = new ArrayList<>();
    for (int first = 0; first < cells; first += columns) {
      StringBuilder row = new StringBuilder();
      int end = Math.min(first + columns, cells);
      for (int i = first; i < end; i++) {
        int padding = columnWidths[i - first] - widths[i];
        row.repeat(' ', alignsRight ? padding : 0).append(entries.get(i));
        if (i < end - 1) {
          row.append(", ").repeat(' ', alignsRight ? 0 : padding);
        }
      }
      rows.add(row.toString());
    }
    rows.addAll(entries.subList(cells, entries.size()));
    return rows;
  }

  /** Aims at a square block, and leans to more columns when most entries are below the widest. */
  private int columnCount(int[] widths, int entryCount) {
    int cell = 0;
    double total = 0;
    for (int width : widths) {
      cell = Math.max(cell, width + SEPARATOR);
      total += width + SEPARATOR;
    }
    int room = options.breakLength - margin;
    boolean isDominatedByWidest = total / cell <= 5 && cell > 6 + SEPARATOR;
    if (3L * cell >= room || isDominatedByWidest) {
      return 1;
    }
    double typical = Math.max(cell - 3 - Math.sqrt(cell - total / entryCount), 1);
    long square = Math.round(Math.sqrt(CHARACTER_ASPECT * typical * widths.length) / typical);
    long most = Math.min((long) options.compact * COLUMNS_PER_COMPACT_LEVEL, MOST_COLUMNS);
    return (int) Math.min(square, Math.min(room / Math.max(cell, 1), most));
  }

  private static boolean holdsOnlyNumbers(JsObject list, int count) {
    for (long i = 0; i < count; i++) {
      if (!(list.ownStored(i) instanceof Number)) {
        return false;
      }
    }
    return true;
  }
}
