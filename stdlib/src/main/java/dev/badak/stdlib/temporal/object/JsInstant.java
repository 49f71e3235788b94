package dev.badak.stdlib.temporal.object;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.time.Instant;

/** A Temporal.Instant. */
public final class JsInstant extends JsObject implements ExactObject {
  private final Instant instant;

  public JsInstant(JsObject prototype, Instant instant) {
    super(prototype);
    this.instant = instant;
  }

  public static JsInstant of(Realm realm, Instant instant) {
    return new JsInstant(realm.intrinsic(Intrinsic.TEMPORAL_INSTANT_PROTOTYPE), instant);
  }

  @Override
  public Instant instant() {
    return instant;
  }
}
