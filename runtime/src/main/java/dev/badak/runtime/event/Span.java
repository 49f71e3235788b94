package dev.badak.runtime.event;

/** A stretch of time, between two readings of {@link System#nanoTime}. */
public record Span(long start, long end) {
  public static Span since(long start) {
    return new Span(start, System.nanoTime());
  }

  public double milliseconds() {
    return (end - start) / 1e6;
  }
}
