package dev.badak.stdlib.temporal.time;

import java.time.Duration;

/** A duration in the form that arithmetic needs: steps on the calendar, then elapsed time. */
public record Span(DateSpan date, Duration time) {
  public static Span of(DateSpan date) {
    return new Span(date, Duration.ZERO);
  }

  public static Span of(Duration time) {
    return new Span(DateSpan.ZERO, time);
  }

  public int sign() {
    return date.sign() != 0 ? date.sign() : Exact.sign(time);
  }

  /** The days and the time together, where every day has 24 hours. */
  public Duration daysAndTime() {
    return time.plusDays(date.days());
  }

  /** Moves each 24 hours of the time into the days. */
  public Span withWholeDays() {
    long days = Exact.wholeDays(time);
    return new Span(date.plusDays(days), time.minusDays(days));
  }
}
