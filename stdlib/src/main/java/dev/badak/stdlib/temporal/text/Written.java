package dev.badak.stdlib.temporal.text;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.stdlib.temporal.time.Offset;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/**
 * What a string says. Its zone and calendar are not looked up yet, as some uses ignore them.
 *
 * @param utc whether the time ends in Z, which fixes the instant but not the local time
 */
public record Written(
    @Nullable LocalDate date,
    @Nullable LocalTime time,
    boolean utc,
    @Nullable Offset offset,
    Annotations annotations) {
  /** Only for a form that has a date. */
  public LocalDate isoDate() {
    return requireNonNull(date);
  }

  public LocalDateTime dateTime() {
    return isoDate().atTime(requireNonNullElse(time, LocalTime.MIDNIGHT));
  }
}
