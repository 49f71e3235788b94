package dev.badak.stdlib.temporal.object;

import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.temporal.time.DurationFields;

/** A Temporal.Duration. */
public final class JsDuration extends JsObject {
  private final DurationFields fields;

  public JsDuration(JsObject prototype, DurationFields fields) {
    super(prototype);
    this.fields = fields;
  }

  public static JsDuration of(Realm realm, DurationFields fields) {
    return new JsDuration(realm.intrinsic(Intrinsic.TEMPORAL_DURATION_PROTOTYPE), fields);
  }

  public DurationFields fields() {
    return fields;
  }
}
