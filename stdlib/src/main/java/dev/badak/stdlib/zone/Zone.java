package dev.badak.stdlib.zone;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A time zone: a name from the IANA database with the JDK's rules for it, or a fixed offset.
 * Offsets are plain seconds, because ECMAScript allows larger ones than {@link ZoneOffset} does.
 */
public final class Zone {
  public static final Zone UTC = new Zone("UTC", ZoneOffset.UTC, 0);

  private final String id;

  /** Null for an offset. */
  private final @Nullable ZoneId region;

  private final ZoneRules rules;

  /** What an offset adds to its rules, which are UTC's. */
  private final int shift;

  private Zone(String id, @Nullable ZoneId region, int shift) {
    this.id = id;
    this.region = region;
    this.rules = (region == null ? ZoneOffset.UTC : region).getRules();
    this.shift = shift;
  }

  /** The zone for a name in any case, or for ±HH, ±HHMM or ±HH:MM; null if there is none. */
  public static @Nullable Zone find(String identifier) {
    if (identifier.equals("UTC")) {
      return UTC;
    } else if (identifier.startsWith("+") || identifier.startsWith("-")) {
      return findOffset(identifier);
    }
    String name = ZoneNames.spelling(identifier);
    return name == null ? null : new Zone(name, ZoneNames.region(name), 0);
  }

  public static Zone ofOffset(int minutes) {
    int size = Math.abs(minutes);
    String id = (minutes < 0 ? "-" : "+") + twoDigits(size / 60) + ":" + twoDigits(size % 60);
    return new Zone(id, null, minutes * 60);
  }

  /** Every primary name, sorted (ECMA-402 #sec-availableprimarytimezoneidentifiers). */
  public static List<String> primaryIds() {
    return PrimaryNames.all();
  }

  /** The identifier in its proper case. A link keeps its own name. */
  public String id() {
    return id;
  }

  /** The identifier with links followed. This may load ICU. */
  public String primaryId() {
    if (isOffset()) {
      return id;
    }
    return isUtc() ? "UTC" : PrimaryNames.of(id);
  }

  public boolean isOffset() {
    return region == null;
  }

  /** The JDK's zone of this name; null for an offset. */
  public @Nullable ZoneId region() {
    return region;
  }

  /** Whether this is one of the many names of UTC. */
  boolean isUtc() {
    return !isOffset() && rules.isFixedOffset() && offsetAt(Instant.EPOCH) == 0;
  }

  /** ECMA-262 #sec-temporal-timezoneequals. A link shares its rules, which settles most cases. */
  public boolean isSameAs(Zone other) {
    return id.equals(other.id)
        || (rules.equals(other.rules) && primaryId().equals(other.primaryId()));
  }

  /** How many seconds the zone's clocks are ahead of UTC. */
  public int offsetAt(Instant instant) {
    return shift + rules.getOffset(instant).getTotalSeconds();
  }

  /** The offset for each time that the clocks show this, earliest first: none, one or two. */
  public int[] offsetsAt(LocalDateTime local) {
    List<ZoneOffset> valid = rules.getValidOffsets(local);
    int[] offsets = new int[valid.size()];
    for (int i = 0; i < offsets.length; i++) {
      offsets[i] = shift + valid.get(i).getTotalSeconds();
    }
    return offsets;
  }

  /** The change of the clocks that skips this time, if one does. */
  public @Nullable ZoneOffsetTransition gapAt(LocalDateTime local) {
    ZoneOffsetTransition change = rules.getTransition(local);
    return change != null && change.isGap() ? change : null;
  }

  /** The first change of offset strictly after the instant. */
  public @Nullable Instant changeAfter(Instant instant) {
    return instantOf(rules.nextTransition(instant));
  }

  /** The last change of offset strictly before the instant. */
  public @Nullable Instant changeBefore(Instant instant) {
    return instantOf(rules.previousTransition(instant));
  }

  private static @Nullable Instant instantOf(@Nullable ZoneOffsetTransition change) {
    return change == null ? null : change.getInstant();
  }

  private static @Nullable Zone findOffset(String text) {
    int length = text.length();
    if (length != 3 && length != 5 && (length != 6 || text.charAt(3) != ':')) {
      return null;
    }
    int hours = numberAt(text, 1);
    int minutes = length == 3 ? 0 : numberAt(text, length - 2);
    if (hours > 23 || minutes > 59) {
      return null;
    }
    return ofOffset((text.charAt(0) == '-' ? -1 : 1) * (hours * 60 + minutes));
  }

  /** The two digits at the index, or a number too large for any field. */
  private static int numberAt(String text, int index) {
    int tens = text.charAt(index) - '0';
    int ones = text.charAt(index + 1) - '0';
    return tens < 0 || tens > 9 || ones < 0 || ones > 9 ? Integer.MAX_VALUE : tens * 10 + ones;
  }

  private static String twoDigits(int value) {
    return (value < 10 ? "0" : "") + value;
  }
}
