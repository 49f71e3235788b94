package dev.badak.stdlib.date;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;

/** A Date object. */
public final class JsDate extends JsObject {
  double time;

  public JsDate(JsObject prototype, double time) {
    super(prototype);
    this.time = TimeValues.clip(time);
  }

  /** Milliseconds since 1970, or NaN. */
  public double time() {
    return time;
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
