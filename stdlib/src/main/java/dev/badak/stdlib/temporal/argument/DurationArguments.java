package dev.badak.stdlib.temporal.argument;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.text.DurationText;
import dev.badak.stdlib.temporal.time.DurationFields;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;
import java.util.List;

/** Durations from a Temporal.Duration, a bag of fields or a string. */
public final class DurationArguments {
  private static final List<Unit> ALPHABETICAL =
      List.of(
          Unit.DAY,
          Unit.HOUR,
          Unit.MICROSECOND,
          Unit.MILLISECOND,
          Unit.MINUTE,
          Unit.MONTH,
          Unit.NANOSECOND,
          Unit.SECOND,
          Unit.WEEK,
          Unit.YEAR);

  private DurationArguments() {}

  /** ECMA-262 #sec-temporal-totemporalduration */
  public static DurationFields toDuration(Object value) {
    if (value instanceof JsDuration duration) {
      return duration.fields();
    }
    return value instanceof JsObject
        ? overlay(value, new double[Unit.ALL.size()])
        : DurationText.parse(Scalars.string(value, "duration"));
  }

  /** The argument of {@code add}, or reversed, that of {@code subtract}. */
  public static Span toSpan(Object value, boolean reversed) {
    DurationFields fields = toDuration(value);
    return (reversed ? fields.negated() : fields).toSpan();
  }

  /** Writes the bag's fields, of which there must be one, over the counts. */
  public static DurationFields overlay(Object value, double[] counts) {
    boolean any = false;
    if (value instanceof JsObject bag) {
      for (Unit unit : ALPHABETICAL) {
        Object count = bag.get(unit.plural());
        if (count != UNDEFINED) {
          counts[unit.index()] = Scalars.integral(count, unit.plural());
          any = true;
        }
      }
    }
    if (!any) {
      throw Errors.typeError("A duration needs an object with a field such as days or hours");
    }
    return new DurationFields(counts);
  }
}
