package dev.badak.stdlib.temporal;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.DurationArguments;
import dev.badak.stdlib.temporal.argument.ExactArguments;
import dev.badak.stdlib.temporal.argument.OptionBag;
import dev.badak.stdlib.temporal.argument.RoundingOptions;
import dev.badak.stdlib.temporal.argument.UnitOption;
import dev.badak.stdlib.temporal.arithmetic.Anchor;
import dev.badak.stdlib.temporal.arithmetic.Measure;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.text.DurationText;
import dev.badak.stdlib.temporal.text.Precision;
import dev.badak.stdlib.temporal.time.DurationFields;
import dev.badak.stdlib.temporal.time.Exact;
import dev.badak.stdlib.temporal.time.RoundingMode;
import dev.badak.stdlib.temporal.time.Span;
import dev.badak.stdlib.temporal.time.Unit;

/** ECMA-262 #sec-properties-of-the-temporal-duration-prototype-object */
final class DurationPrototype {
  private DurationPrototype() {}

  @Builtin(name = "sign", kind = Builtin.Kind.GETTER)
  static int sign(Realm realm, Object self) {
    return cast(self, "sign").fields().sign();
  }

  @Builtin(name = "blank", kind = Builtin.Kind.GETTER)
  static boolean blank(Realm realm, Object self) {
    return cast(self, "blank").fields().sign() == 0;
  }

  @Builtin(name = "with", length = 1)
  static Object with(Realm realm, Object self, Object changes) {
    return JsDuration.of(
        realm, DurationArguments.overlay(changes, cast(self, "with").fields().toArray()));
  }

  @Builtin(name = "negated")
  static Object negated(Realm realm, Object self) {
    return JsDuration.of(realm, cast(self, "negated").fields().negated());
  }

  @Builtin(name = "abs")
  static Object abs(Realm realm, Object self) {
    DurationFields fields = cast(self, "abs").fields();
    return JsDuration.of(realm, fields.sign() < 0 ? fields.negated() : fields);
  }

  @Builtin(name = "add", length = 1)
  static Object add(Realm realm, Object self, Object other) {
    return sum(realm, cast(self, "add").fields(), DurationArguments.toDuration(other));
  }

  @Builtin(name = "subtract", length = 1)
  static Object subtract(Realm realm, Object self, Object other) {
    return sum(
        realm, cast(self, "subtract").fields(), DurationArguments.toDuration(other).negated());
  }

  @Builtin(name = "round", length = 1)
  static Object round(Realm realm, Object self, Object roundTo) {
    DurationFields fields = cast(self, "round").fields();
    OptionBag options = OptionBag.withShorthand(roundTo, "smallestUnit");
    UnitOption largestUnit = options.unit("largestUnit");
    Anchor anchor = ExactArguments.relativeTo(options);
    Measure measure =
        RoundingOptions.read(options, RoundingMode.HALF_EXPAND)
            .forDuration(largestUnit, fields.largestUnit());
    if (anchor != null) {
      return JsDuration.of(realm, measure.of(anchor, anchor.reach(fields.toSpan())));
    }
    measure.largest().requireFixedLength();
    return JsDuration.of(realm, measure.of(fields.fixedLength()));
  }

  @Builtin(name = "total", length = 1)
  static double total(Realm realm, Object self, Object totalOf) {
    DurationFields fields = cast(self, "total").fields();
    OptionBag options = OptionBag.withShorthand(totalOf, "unit");
    Anchor anchor = ExactArguments.relativeTo(options);
    Unit unit = options.unit("unit").within(Unit.YEAR, Unit.NANOSECOND);
    if (anchor != null) {
      return Measure.total(anchor, anchor.reach(fields.toSpan()), unit);
    }
    unit.requireFixedLength();
    return Exact.total(fields.fixedLength(), unit);
  }

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self, Object options) {
    DurationFields fields = cast(self, "toString").fields();
    Precision precision = RoundingOptions.readPrecision(OptionBag.of(options), Unit.SECOND);
    if (!precision.rounding().changesNothing()) {
      Span span = fields.toSpan();
      Span rounded = new Span(span.date(), precision.rounding().apply(span.time()));
      fields = DurationFields.balanced(rounded, fields.largestUnit().orLarger(Unit.SECOND));
    }
    return DurationText.write(fields, precision);
  }

  @Builtin(name = "toJSON")
  static String toJson(Realm realm, Object self) {
    return DurationText.write(cast(self, "toJSON").fields(), Precision.FULL);
  }

  private static Object sum(Realm realm, DurationFields one, DurationFields two) {
    Span sum = Span.of(one.fixedLength().plus(two.fixedLength()));
    return JsDuration.of(
        realm, DurationFields.balanced(sum, one.largestUnit().orLarger(two.largestUnit())));
  }

  private static JsDuration cast(Object self, String method) {
    if (self instanceof JsDuration receiver) {
      return receiver;
    }
    throw Family.incompatible(self, "Temporal.Duration.prototype." + method);
  }
}
