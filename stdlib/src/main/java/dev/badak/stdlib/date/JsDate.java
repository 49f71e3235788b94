package dev.badak.stdlib.date;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** A Date object. */
public final class JsDate extends JsObject {
  double time;

  /** The zone in which the next two are right; null if they have not been worked out. */
  private @Nullable LocalZone zone;

  private int offset;
  private int packedDate;

  public JsDate(JsObject prototype, double time) {
    super(prototype);
    this.time = TimeValues.clip(time);
  }

  /** Milliseconds since 1970, or NaN. */
  public double time() {
    return time;
  }

  void setTime(double unclipped) {
    time = TimeValues.clip(unclipped);
    zone = null;
  }

  /** In the default zone. Programs ask for one field after another, so the work is kept. */
  double localField(Realm realm, int field) {
    double local = localTime(realm);
    return Double.isNaN(local)
        ? local
        : field > TimeValues.DAY
            ? TimeValues.field((long) local, field)
            : TimeValues.unpack(packedDate, field);
  }

  double localTime(Realm realm) {
    if ((zone == null || !zone.isCurrent()) && !Double.isNaN(time)) {
      LocalZone current = LocalZone.of(realm);
      offset = current.offsetAt((long) time);
      packedDate = TimeValues.packDate((long) time + offset);
      zone = current;
    }
    return time + offset;
  }

  static JsDate cast(Object self) {
    if (self instanceof JsDate date) {
      return date;
    }
    throw Errors.typeError("this is not a Date object.");
  }

  @Override
  public String builtinTag() {
    return "Date";
  }
}
