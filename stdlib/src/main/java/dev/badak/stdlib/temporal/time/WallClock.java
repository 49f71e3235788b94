package dev.badak.stdlib.temporal.time;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.stdlib.zone.Zone;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;

/** Converts between instants and what a zone's clocks show. Every instant made is within limits. */
public final class WallClock {
  private WallClock() {}

  public static LocalDateTime at(Instant instant, Zone zone) {
    return at(instant, zone.offsetAt(instant));
  }

  public static LocalDateTime at(Instant instant, int offsetSeconds) {
    return LocalDateTime.ofEpochSecond(
        instant.getEpochSecond() + offsetSeconds, instant.getNano(), ZoneOffset.UTC);
  }

  public static Instant resolve(LocalDateTime local, Offset offset) {
    return Limits.check(local.toInstant(ZoneOffset.UTC).minusNanos(offset.nanos()));
  }

  public static Instant resolve(LocalDateTime local, Zone zone) {
    return resolve(local, zone, Disambiguation.COMPATIBLE);
  }

  /** ECMA-262 #sec-temporal-getepochnanosecondsfor */
  public static Instant resolve(LocalDateTime local, Zone zone, Disambiguation choice) {
    int[] offsets = zone.offsetsAt(local);
    if (offsets.length == 1) {
      return withOffset(local, offsets[0]);
    }
    ZoneOffsetTransition gap = zone.gapAt(local);
    if (choice == Disambiguation.REJECT) {
      throw Errors.rangeError(
          local + (gap == null ? " happens twice in " : " does not happen in ") + zone.id());
    } else if (gap == null) {
      return withOffset(local, offsets[choice == Disambiguation.LATER ? 1 : 0]);
    }
    ZoneOffset offset =
        choice == Disambiguation.EARLIER ? gap.getOffsetAfter() : gap.getOffsetBefore();
    return withOffset(local, offset.getTotalSeconds());
  }

  /** ECMA-262 #sec-temporal-interpretisodatetimeoffset */
  public static Instant resolve(
      LocalDateTime local, Zone zone, Disambiguation choice, Offset offset, OffsetPolicy policy) {
    if (policy == OffsetPolicy.USE) {
      return resolve(local, offset);
    } else if (policy != OffsetPolicy.IGNORE) {
      Limits.checkInUtc(local.toLocalDate());
      for (int candidate : zone.offsetsAt(local)) {
        if (offset.matches(candidate)) {
          return withOffset(local, candidate);
        }
      }
      if (policy == OffsetPolicy.REJECT) {
        throw wrongOffset(local, zone);
      }
    }
    return resolve(local, zone, choice);
  }

  /** Midnight, or the end of the gap that swallows it. */
  public static Instant startOfDay(LocalDate date, Zone zone) {
    LocalDateTime midnight = date.atStartOfDay();
    ZoneOffsetTransition gap = zone.gapAt(midnight);
    return gap == null ? resolve(midnight, zone) : Limits.check(gap.getInstant());
  }

  private static Instant withOffset(LocalDateTime local, int seconds) {
    return resolve(local, Offset.ofSeconds(seconds));
  }

  private static JsException wrongOffset(LocalDateTime local, Zone zone) {
    return Errors.rangeError("The offset is not that of " + zone.id() + " at " + local);
  }
}
