package dev.badak.embed.api;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A script threw something, or did not parse. The context can still be used.
 *
 * <p>The {@linkplain #getStackTrace stack trace} starts with the JavaScript frames. If the error
 * began as a Java exception, that is the {@linkplain #getCause cause}.
 */
public final class JavaScriptException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Scripts can write what they like to {@code stack}, so only this much of it is read. */
  private static final int MAX_LINES = 200;

  private static final int MAX_LINE_LENGTH = 500;
  private static final Pattern FRAME =
      Pattern.compile("    at (?:(.*?) \\()?(.*):(\\d{1,9}):(\\d{1,9})\\)?");

  /** The error's {@code stack}. */
  private final String scriptStack;

  /** Where it was thrown, or null. */
  private @Nullable String fileName;

  /** From 1, or -1. */
  private int line = -1;

  /** From 1, or -1. */
  private int column = -1;

  private final transient @Nullable Value thrown;

  /** The excerpt is that of a syntax error: its place, its line of source and a caret. */
  JavaScriptException(
      String message,
      String stack,
      @Nullable String excerpt,
      @Nullable Value thrown,
      @Nullable Throwable cause) {
    super(message, cause);
    this.scriptStack = excerpt == null ? stack : excerpt + "\n" + stack;
    this.thrown = thrown;
    List<StackTraceElement> frames = new ArrayList<>();
    if (excerpt != null) {
      excerpt.lines().limit(1).forEach(place -> addFrame("    at " + place, frames));
    }
    stack.lines().limit(MAX_LINES).forEach(text -> addFrame(text, frames));
    frames.addAll(List.of(getStackTrace()));
    setStackTrace(frames.toArray(StackTraceElement[]::new));
  }

  /** {@return the error's {@code stack}; for a syntax error, after its line of source} */
  public String scriptStack() {
    return scriptStack;
  }

  /** {@return what the script threw; null if no context was involved} */
  public @Nullable Value thrown() {
    return thrown;
  }

  /** {@return the name of the script where the error was made; null if unknown} */
  public @Nullable String fileName() {
    return fileName;
  }

  /** {@return the line where the error was made, from 1; -1 if unknown} */
  public int line() {
    return line;
  }

  /** {@return the column where the error was made, from 1; -1 if unknown} */
  public int column() {
    return column;
  }

  private void addFrame(String text, List<StackTraceElement> frames) {
    Matcher frame = FRAME.matcher(text);
    if (text.length() > MAX_LINE_LENGTH || !frame.matches()) {
      return;
    }
    int frameLine = Integer.parseInt(frame.group(3));
    if (frames.isEmpty()) {
      fileName = frame.group(2);
      line = frameLine;
      column = Integer.parseInt(frame.group(4));
    }
    String function = frame.group(1) == null ? "<anonymous>" : frame.group(1);
    frames.add(new StackTraceElement("<js>", function, frame.group(2), frameLine));
  }
}
