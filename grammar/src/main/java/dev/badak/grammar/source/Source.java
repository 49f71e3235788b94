package dev.badak.grammar.source;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A named piece of source text. */
public final class Source {
  private final String name;
  private final String text;
  private final int lineOffset;
  private final int columnOffset;
  private final @Nullable Object hostData;
  private volatile int @Nullable [] lineStarts;

  public Source(String name, String text) {
    this(name, text, 0, 0, null);
  }

  /** A text that starts so many lines and columns into the file that it is named after. */
  public Source(
      String name, String text, int lineOffset, int columnOffset, @Nullable Object hostData) {
    this.name = name;
    this.text = text;
    this.lineOffset = lineOffset;
    this.columnOffset = columnOffset;
    this.hostData = hostData;
  }

  /** Whatever the host wants to be given back when this code imports. */
  public @Nullable Object hostData() {
    return hostData;
  }

  /** Like {@link #line}, in the file that the text is a part of. */
  public int lineInFile(int offset) {
    return line(offset) + lineOffset;
  }

  public int columnInFile(int offset) {
    return column(offset) + (line(offset) == 1 ? columnOffset : 0);
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** The line of an offset, from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column of an offset, from 1. */
  public int column(int offset) {
    return offset - lineStarts()[line(offset) - 1] + 1;
  }

  /** The offset at which a line starts. */
  public int startOf(int line) {
    return lineStarts()[line - 1];
  }

  /** The line that holds an offset, without its terminator. */
  public String lineText(int offset) {
    int start = lineStarts()[line(offset) - 1];
    int end = start;
    while (end < text.length() && !endsLine(text.charAt(end))) {
      end++;
    }
    return text.substring(start, end);
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = new int[16];
      int count = 1;
      for (int i = 0; i < text.length(); i++) {
        if (endsLine(text.charAt(i)) && !text.startsWith("\r\n", i)) {
          if (count == starts.length) {
            starts = Arrays.copyOf(starts, count * 2);
          }
          starts[count++] = i + 1;
        }
      }
      starts = Arrays.copyOf(starts, count);
      lineStarts = starts;
    }
    return starts;
  }

  private static boolean endsLine(char c) {
    return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
  }
}
