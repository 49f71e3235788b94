package dev.badak.stdlib.temporal.object;

import dev.badak.stdlib.temporal.time.Exact;
import java.math.BigInteger;
import java.time.Instant;

/** A Temporal object that stands for one instant. */
public sealed interface ExactObject permits JsInstant, JsZonedDateTime {
  Instant instant();

  default BigInteger epochNanoseconds() {
    return Exact.toNanos(Exact.between(Instant.EPOCH, instant()));
  }
}
