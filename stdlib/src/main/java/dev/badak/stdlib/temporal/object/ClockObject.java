package dev.badak.stdlib.temporal.object;

import java.time.LocalTime;

/** A Temporal object that has a time of day. */
public sealed interface ClockObject permits JsPlainTime, JsPlainDateTime, JsZonedDateTime {
  LocalTime time();
}
