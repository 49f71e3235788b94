package dev.badak.grammar.source;

import static java.util.Objects.requireNonNull;

import java.io.Serial;

/** A text that is not valid JavaScript. It carries no Java stack trace. */
public final class SyntaxException extends RuntimeException {
  @Serial private static final long serialVersionUID = 1;

  /** How much of a long line an excerpt shows on each side of the error. */
  private static final int WINDOW = 60;

  private static final String CUT = "...";

  private final transient Source source;
  private final int position;

  public SyntaxException(String message, Source source, int position) {
    super(message, null, false, false);
    this.source = source;
    this.position = position;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  public Source source() {
    return source;
  }

  /** The UTF-16 offset of the error. */
  public int position() {
    return position;
  }

  /** Three lines: {@code file:line:column}, the source line, and a caret under the error. */
  public String excerpt() {
    String line = source.lineText(position);
    int column = source.column(position);
    int caret = Math.min(column - 1, line.length());
    int from = 0;
    int to = line.length();
    if (to > 2 * WINDOW) {
      from = characterStart(line, Math.max(0, caret - WINDOW));
      to = characterStart(line, Math.min(to, caret + WINDOW));
    }
    String before = (from > 0 ? CUT : "") + line.substring(from, caret);
    StringBuilder text = new StringBuilder(source.name());
    text.append(':').append(source.lineInFile(position));
    text.append(':').append(source.columnInFile(position)).append('\n');
    text.append(before).append(line, caret, to).append(to < line.length() ? CUT : "").append('\n');
    for (int i = 0; i < before.length(); i = before.offsetByCodePoints(i, 1)) {
      // Tabs stay tabs, so the caret lines up however wide the terminal draws them.
      text.append(before.charAt(i) == '\t' ? '\t' : ' ');
    }
    return text.append('^').toString();
  }

  private static int characterStart(String line, int index) {
    boolean splitsPair =
        index > 0
            && index < line.length()
            && Character.isSurrogatePair(line.charAt(index - 1), line.charAt(index));
    return splitsPair ? index - 1 : index;
  }
}
