package dev.badak.stdlib.temporal.arithmetic;

import dev.badak.stdlib.temporal.time.DateSpan;
import dev.badak.stdlib.temporal.time.Exact;
import dev.badak.stdlib.temporal.time.Rounding;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;

/**
 * Rounds the span from an anchor to an end (ECMA-262 #sec-temporal-roundrelativeduration).
 *
 * <p>A unit of varying length is rounded by laying out the multiples on either side of the end, and
 * seeing where between them it lies. Rounding outwards may complete a larger unit, which is then
 * carried: 11 months and 20 days become 12 months, and those a year.
 */
final class SpanRounder {
  private final Anchor anchor;
  private final Instant end;
  private final Span exact;
  private final int sign;

  SpanRounder(Anchor anchor, Instant end, Span exact) {
    this.anchor = anchor;
    this.end = end;
    this.exact = exact;
    this.sign = exact.sign() < 0 ? -1 : 1;
  }

  /** {@code largest} is a day or more. */
  Span round(Rounding rounding, Unit largest) {
    if (anchor.isIrregular(rounding.unit())) {
      return roundDate(rounding, largest);
    }
    return anchor.zone() == null
        ? roundPlainTime(rounding, largest)
        : roundZonedTime(rounding, largest);
  }

  double total(Unit unit) {
    Bracket bracket = bracket(unit, 1);
    Duration width = bracket.width();
    Duration whole = Exact.times(width, bracket.count);
    return Exact.ratio(whole.plus(Exact.between(bracket.inner, end)), width);
  }

  /** Two neighbouring multiples: {@code count} units, which lead to {@code inner}, and the next. */
  private record Bracket(long count, Instant inner, Instant outer) {
    Duration width() {
      return Exact.abs(Exact.between(inner, outer));
    }
  }

  /** A constrained day, as in a month from the 31st, can leave the end one multiple further on. */
  private Bracket bracket(Unit unit, int increment) {
    long whole = wholeCount(unit) / increment * increment;
    long step = (long) sign * increment;
    Instant outer = reach(whole + step, unit);
    return sign * end.compareTo(outer) > 0
        ? new Bracket(whole + step, outer, reach(whole + 2 * step, unit))
        : new Bracket(whole, reach(whole, unit), outer);
  }

  private long wholeCount(Unit unit) {
    return exact.date().get(unit) + (unit == Unit.WEEK ? exact.date().days() / 7 : 0);
  }

  private Instant reach(long count, Unit unit) {
    return anchor.after(exact.date().endingIn(count, unit));
  }

  private Span roundDate(Rounding rounding, Unit largest) {
    Unit unit = rounding.unit();
    int increment = rounding.increment();
    Bracket bracket = bracket(unit, increment);
    Duration covered = Exact.abs(Exact.between(bracket.inner, end));
    int versusHalf = Exact.times(covered, 2).compareTo(bracket.width());
    boolean odd = bracket.count / increment % 2 != 0;
    boolean outwards =
        end.equals(bracket.outer)
            || (!covered.isZero() && rounding.mode().expands(sign < 0, versusHalf, odd));
    long count = bracket.count + (outwards ? (long) sign * increment : 0);
    Span rounded = Span.of(exact.date().endingIn(count, unit));
    return unit == Unit.WEEK || Math.abs(count) <= Math.abs(wholeCount(unit))
        ? rounded
        : carry(rounded, outwards ? bracket.outer : bracket.inner, unit, largest);
  }

  private Span roundPlainTime(Rounding rounding, Unit largest) {
    Duration before = exact.daysAndTime();
    Duration after = rounding.apply(before);
    Span rounded = new Span(exact.date().withDays(0), after).withWholeDays();
    return Math.abs(rounded.date().days()) > Math.abs(exact.date().days())
        ? carry(rounded, end.plus(after.minus(before)), Unit.DAY, largest)
        : rounded;
  }

  /** A time that rounds to the length of its day or more starts another, and is rounded again. */
  private Span roundZonedTime(Rounding rounding, Unit largest) {
    LocalDate lastDate = anchor.dateAfter(exact.date());
    Instant nextDay = anchor.on(lastDate.plusDays(sign));
    Duration time = rounding.apply(exact.time());
    Duration excess = time.minus(Exact.between(anchor.on(lastDate), nextDay));
    if (Exact.sign(excess) == -sign) {
      return new Span(exact.date(), time);
    }
    Span rounded = new Span(exact.date().plusDays(sign), rounding.apply(excess));
    return carry(rounded, nextDay.plus(rounded.time()), Unit.DAY, largest);
  }

  /** Takes one more of each unit above {@code from}, for as long as {@code reached} covers it. */
  private Span carry(Span rounded, Instant reached, Unit from, Unit largest) {
    Span carried = rounded;
    for (int index = from.index() - 1; index >= largest.index(); index--) {
      Unit unit = Unit.ALL.get(index);
      if (unit != Unit.WEEK || largest == Unit.WEEK) {
        DateSpan next = carried.date().endingIn(carried.date().get(unit) + sign, unit);
        if (sign * reached.compareTo(anchor.after(next)) < 0) {
          break;
        }
        carried = Span.of(next);
      }
    }
    return carried;
  }
}
