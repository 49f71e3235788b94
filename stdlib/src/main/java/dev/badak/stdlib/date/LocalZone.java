package dev.badak.stdlib.date;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Realm;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Locale;
import java.util.TimeZone;

/** An agent's time zone. The JDK's zone data is loaded only when a local time is first needed. */
public final class LocalZone {
  private final ZoneId id;
  private final ZoneRules rules;

  /** The stretch between two transitions that was last asked about, and its offset. */
  private long start;

  private long end;
  private int offset;

  private LocalZone(ZoneId id) {
    this.id = id;
    this.rules = id.getRules();
  }

  /** Gives the agent another zone than the system's. */
  public static void select(Agent agent, ZoneId id) {
    agent.attach(LocalZone.class, new LocalZone(id));
  }

  static LocalZone of(Realm realm) {
    LocalZone zone = realm.agent.attachment(LocalZone.class);
    if (zone != null) {
      return zone;
    }
    StackRoom.ensureAmple();
    return realm.agent.attach(LocalZone.class, new LocalZone(ZoneId.systemDefault()));
  }

  /** How many milliseconds local time is ahead of UTC. */
  int offsetAt(long time) {
    if (time < start || time >= end) {
      StackRoom.ensure();
      Instant instant = Instant.ofEpochMilli(time);
      ZoneOffsetTransition previous = rules.previousTransition(instant.plusMillis(1));
      ZoneOffsetTransition next = rules.nextTransition(instant);
      offset = rules.getOffset(instant).getTotalSeconds() * TimeValues.MS_PER_SECOND;
      start =
          previous == null ? Long.MIN_VALUE : previous.toEpochSecond() * TimeValues.MS_PER_SECOND;
      end = next == null ? Long.MAX_VALUE : next.toEpochSecond() * TimeValues.MS_PER_SECOND;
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
    return TimeZone.getTimeZone(id)
        .getDisplayName(
            rules.isDaylightSavings(Instant.ofEpochMilli(time)), TimeZone.LONG, Locale.US);
  }
}
