package dev.badak.stdlib.date;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.zone.DefaultZone;
import dev.badak.stdlib.zone.Zone;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import java.util.TimeZone;

/** An agent's default zone, in the milliseconds that Date counts in. */
final class LocalZone {
  private final DefaultZone source;
  private final Zone zone;

  /** The stretch between two transitions that was last asked about, and its offset. */
  private long start;

  private long end;
  private int offset;

  private LocalZone(DefaultZone source) {
    this.source = source;
    this.zone = source.get();
  }

  static LocalZone of(Realm realm) {
    LocalZone known = realm.agent.attachment(LocalZone.class);
    if (known != null && known.isCurrent()) {
      return known;
    }
    StackRoom.ensureAmple();
    return realm.agent.attach(LocalZone.class, new LocalZone(DefaultZone.of(realm.agent)));
  }

  /** False once the program has changed its zone. */
  boolean isCurrent() {
    return zone == source.get();
  }

  /** How many milliseconds local time is ahead of UTC. */
  int offsetAt(long time) {
    if (time < start || time >= end) {
      StackRoom.ensure();
      Instant instant = Instant.ofEpochMilli(time);
      Instant previous = zone.changeBefore(instant.plusMillis(1));
      Instant next = zone.changeAfter(instant);
      offset = zone.offsetAt(instant) * TimeValues.MS_PER_SECOND;
      start = previous == null ? Long.MIN_VALUE : previous.toEpochMilli();
      end = next == null ? Long.MAX_VALUE : next.toEpochMilli();
    }
    return offset;
  }

  /** ECMA-262 #sec-localtime */
  long toLocal(long time) {
    return time + offsetAt(time);
  }

  /** ECMA-262 #sec-utc-t: a repeated or skipped time takes the offset from before the change. */
  double toUtc(double localTime) {
    if (Double.isNaN(localTime)
        || Math.abs(localTime) > TimeValues.MAX_TIME + TimeValues.MS_PER_DAY) {
      return Double.NaN;
    }
    long local = (long) localTime;
    int before = offsetAt(local - TimeValues.MS_PER_DAY);
    int after = offsetAt(local - before);
    return (double) (local - (offsetAt(local - after) == after ? after : before));
  }

  /** Such as "Central European Summer Time". */
  String nameAt(long time) {
    StackRoom.ensureAmple();
    ZoneId region = zone.region();
    if (region == null) {
      return "GMT" + zone.id();
    }
    boolean summer = region.getRules().isDaylightSavings(Instant.ofEpochMilli(time));
    return TimeZone.getTimeZone(region).getDisplayName(summer, TimeZone.LONG, Locale.US);
  }
}
