package dev.badak.stdlib.temporal.arithmetic;

import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.time.DateSpan;
import dev.badak.stdlib.temporal.time.DurationFields;
import dev.badak.stdlib.temporal.time.Exact;
import dev.badak.stdlib.temporal.time.Limits;
import dev.badak.stdlib.temporal.time.Overflow;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;
import dev.badak.stdlib.temporal.time.WallClock;
import dev.badak.stdlib.zone.Zone;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * A point from which spans are laid out, and so get a length. Without a zone, every day has 24
 * hours and instants stand for the clock times that they have in UTC, so that plain and zoned
 * arithmetic are the same code.
 */
public record Anchor(Instant instant, LocalDateTime local, @Nullable Zone zone, Calendar calendar) {
  public static Anchor plain(LocalDateTime local, Calendar calendar) {
    return new Anchor(local.toInstant(ZoneOffset.UTC), local, null, calendar);
  }

  public static Anchor plain(LocalDate date, Calendar calendar) {
    return plain(date.atStartOfDay(), calendar);
  }

  public static Anchor zoned(Instant instant, Zone zone, Calendar calendar) {
    return new Anchor(instant, WallClock.at(instant, zone), zone, calendar);
  }

  /** Whether the unit's length depends on where it is laid out. */
  public boolean isIrregular(Unit unit) {
    return zone == null ? unit.isCalendar() : unit.isDate();
  }

  /** Where the span ends: the date part moves the date, and then the time elapses. */
  public Instant plus(Span span, Overflow overflow) {
    if (zone == null) {
      return plainPlus(span, overflow).toInstant(ZoneOffset.UTC);
    } else if (span.date().sign() == 0) {
      return Limits.add(instant, span.time());
    }
    LocalDate date = calendar.add(local.toLocalDate(), span.date(), overflow);
    return Limits.add(
        WallClock.resolve(Limits.check(date.atTime(local.toLocalTime())), zone), span.time());
  }

  public LocalDateTime plainPlus(Span span, Overflow overflow) {
    Span split = span.withWholeDays();
    LocalDate date = calendar.add(local.toLocalDate(), split.date(), overflow);
    return date.atTime(local.toLocalTime()).plusNanos(split.time().toNanos());
  }

  /** Where a duration ends that is to be measured again. Without a zone, both ends need a time. */
  public Instant reach(Span span) {
    Instant end = plus(span, Overflow.CONSTRAIN);
    if (zone == null && !end.equals(instant)) {
      Limits.check(local);
      Limits.check(WallClock.at(end, 0));
    }
    return end;
  }

  /** The span's length where every day has 24 hours. */
  public Duration plainLength(Span span) {
    LocalDate start = local.toLocalDate();
    LocalDate end = calendar.add(start, span.date().withDays(0), Overflow.CONSTRAIN);
    return DurationFields.checked(
        span.daysAndTime().plusDays(end.toEpochDay() - start.toEpochDay()));
  }

  /** This clock time on the date that the span leads to. */
  Instant after(DateSpan span) {
    return span.sign() == 0 ? instant : on(dateAfter(span));
  }

  LocalDate dateAfter(DateSpan span) {
    return calendar.add(local.toLocalDate(), span, Overflow.CONSTRAIN);
  }

  Instant on(LocalDate date) {
    LocalDateTime moved = date.atTime(local.toLocalTime());
    return zone == null ? moved.toInstant(ZoneOffset.UTC) : WallClock.resolve(moved, zone);
  }

  /**
   * The span that leads exactly to the end: up to the last date on which this clock time does not
   * pass it, and then the time that is left.
   */
  Span until(Instant end, Unit largest) {
    Duration elapsed = Exact.between(instant, end);
    LocalDateTime target = WallClock.at(end, zone == null ? 0 : zone.offsetAt(end));
    LocalDate date = target.toLocalDate();
    int sign = Exact.sign(elapsed);
    if (!largest.isDate() || date.equals(local.toLocalDate())) {
      return Span.of(elapsed);
    }
    if (Integer.signum(local.toLocalTime().compareTo(target.toLocalTime())) == sign) {
      date = date.minusDays(sign);
    }
    Duration rest = Exact.between(on(date), end);
    while (Exact.sign(rest) == -sign) {
      date = date.minusDays(sign);
      rest = Exact.between(on(date), end);
    }
    return new Span(calendar.until(local.toLocalDate(), date, largest), rest);
  }
}
