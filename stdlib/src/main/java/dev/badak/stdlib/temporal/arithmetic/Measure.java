package dev.badak.stdlib.temporal.arithmetic;

import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.time.DurationFields;
import dev.badak.stdlib.temporal.time.Exact;
import dev.badak.stdlib.temporal.time.Rounding;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;

/**
 * How to express a distance as a duration: in which units, and rounded how.
 *
 * @param backwards for {@code since}, which measures from the receiver all the same, and then flips
 *     the sign
 */
public record Measure(Unit largest, Rounding rounding, boolean backwards) {
  /** For days of 24 hours and smaller units. */
  public DurationFields of(Duration elapsed) {
    return finish(Span.of(directed().apply(elapsed)), largest);
  }

  public DurationFields of(Anchor start, Instant end) {
    if (!largest.isDate()) {
      return of(Exact.between(start.instant(), end));
    }
    Span exact = start.until(end, largest);
    Span rounded =
        rounding.changesNothing() || (start.zone() == null && exact.sign() == 0)
            ? exact
            : new SpanRounder(start, end, exact).round(directed(), largest);
    return finish(rounded, Unit.HOUR); // A zone's day may hold 24 hours and more.
  }

  /** For a type that has no unit below {@code finest}, to which there is no need to round. */
  public DurationFields ofDates(LocalDate start, LocalDate end, Calendar calendar, Unit finest) {
    return rounding.unit() == finest && rounding.increment() == 1
        ? finish(Span.of(calendar.until(start, end, largest)), Unit.HOUR)
        : of(Anchor.plain(start, calendar), Anchor.plain(end, calendar).instant());
  }

  /** How many units lie between the two, with a fraction. */
  public static double total(Anchor start, Instant end, Unit unit) {
    if (!start.isIrregular(unit)) {
      return Exact.total(Exact.between(start.instant(), end), unit);
    } else if (start.zone() == null && end.equals(start.instant())) {
      return 0;
    }
    return new SpanRounder(start, end, start.until(end, unit)).total(unit);
  }

  private Rounding directed() {
    return backwards
        ? new Rounding(rounding.unit(), rounding.increment(), rounding.mode().mirrored())
        : rounding;
  }

  private DurationFields finish(Span span, Unit largestOfTime) {
    DurationFields fields = DurationFields.balanced(span, largestOfTime);
    return backwards ? fields.negated() : fields;
  }
}
