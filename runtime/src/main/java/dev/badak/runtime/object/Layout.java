package dev.badak.runtime.object;

import dev.badak.runtime.value.Numbers;

/**
 * A Java class of objects, with the number of reference slots and of 64-bit number slots that it
 * has inline. JVM objects cannot grow, so further fields spill into arrays.
 *
 * @param isPlain whether its objects are ordinary ones, which intercept no key
 */
public record Layout(Class<? extends JsObject> type, int refs, int bits, boolean isPlain) {
  Layout(Class<? extends JsObject> type, int refs, int bits) {
    this(type, refs, bits, type == SlotClasses.classOf(refs, bits));
  }

  /** For an object of which nothing is known yet. */
  public static Layout initial() {
    return fitting(4, 2);
  }

  /** The smallest plain object with room for the fields, or else the largest. */
  public static Layout fitting(int refs, int bits) {
    int roundedRefs = SlotClasses.roundRefs(refs);
    int roundedBits = SlotClasses.roundBits(bits);
    return new Layout(SlotClasses.classOf(roundedRefs, roundedBits), roundedRefs, roundedBits);
  }

  /** The smallest plain object with room for the values. */
  public static Layout fitting(Object[] values) {
    int numbers = 0;
    for (Object value : values) {
      if (Numbers.isNumber(value)) {
        numbers++;
      }
    }
    return fitting(values.length - numbers, numbers);
  }
}
