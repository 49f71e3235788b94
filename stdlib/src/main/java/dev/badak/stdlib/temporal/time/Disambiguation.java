package dev.badak.stdlib.temporal.time;

/** Which instant a clock time means when a zone skips or repeats it. */
public enum Disambiguation {
  /** As Date does: the first of a repeated time, and forwards over a gap. */
  COMPATIBLE,
  EARLIER,
  LATER,
  REJECT
}
