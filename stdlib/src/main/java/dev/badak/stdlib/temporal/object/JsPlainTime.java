package dev.badak.stdlib.temporal.object;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.time.LocalTime;

/** A Temporal.PlainTime. */
public final class JsPlainTime extends JsObject implements ClockObject {
  private final LocalTime time;

  public JsPlainTime(JsObject prototype, LocalTime time) {
    super(prototype);
    this.time = time;
  }

  public static JsPlainTime of(Realm realm, LocalTime time) {
    return new JsPlainTime(realm.intrinsic(Intrinsic.TEMPORAL_PLAIN_TIME_PROTOTYPE), time);
  }

  @Override
  public LocalTime time() {
    return time;
  }
}
