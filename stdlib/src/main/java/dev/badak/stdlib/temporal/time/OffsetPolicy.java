package dev.badak.stdlib.temporal.time;

/** What to do with a stated offset that the zone does not have at that time. */
public enum OffsetPolicy {
  /** Keep the clock time, and take the zone's offset. */
  PREFER,
  /** Keep the instant. */
  USE,
  /** Never look at the offset, even where it would choose between repeated times. */
  IGNORE,
  REJECT
}
