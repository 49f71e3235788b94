package dev.badak.stdlib.temporal.time;

import dev.badak.runtime.object.Errors;

/** What becomes of a field that is out of range, such as the 31st of April. */
public enum Overflow {
  CONSTRAIN,
  REJECT;

  public int fit(int value, int min, int max, Unit field) {
    if (this == REJECT && (value < min || value > max)) {
      throw Errors.rangeError(
          "The " + field.singular() + " must be from " + min + " to " + max + ", not " + value);
    }
    return Math.clamp(value, min, max);
  }
}
