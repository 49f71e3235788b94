package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.DurationArguments;
import dev.badak.stdlib.temporal.argument.ExactArguments;
import dev.badak.stdlib.temporal.argument.IsoArguments;
import dev.badak.stdlib.temporal.argument.OptionBag;
import dev.badak.stdlib.temporal.argument.Scalars;
import dev.badak.stdlib.temporal.arithmetic.Anchor;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.time.DurationFields;
import dev.badak.stdlib.temporal.time.Unit;

/** ECMA-262 #sec-temporal-duration-constructor */
final class DurationConstructor {
  private DurationConstructor() {}

  @Builtin(name = "Duration", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object[] arguments) {
    JsFunction target = Family.requireNew(newTarget, "Temporal.Duration");
    double[] counts = new double[Unit.ALL.size()];
    for (Unit unit : Unit.ALL) {
      Object count = IsoArguments.at(arguments, unit.index());
      counts[unit.index()] = count == UNDEFINED ? 0 : Scalars.integral(count, unit.plural());
    }
    DurationFields fields = new DurationFields(counts);
    return new JsDuration(target.prototypeFor(Intrinsic.TEMPORAL_DURATION_PROTOTYPE), fields);
  }

  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object item) {
    return JsDuration.of(realm, DurationArguments.toDuration(item));
  }

  @Builtin(name = "compare", length = 2)
  static int compare(Realm realm, Object self, Object first, Object second, Object options) {
    DurationFields one = DurationArguments.toDuration(first);
    DurationFields two = DurationArguments.toDuration(second);
    Anchor anchor = ExactArguments.relativeTo(OptionBag.of(options));
    Unit largest = one.largestUnit().orLarger(two.largestUnit());
    if (one.hasSameCounts(two)) {
      return 0;
    } else if (anchor == null || !anchor.isIrregular(largest)) {
      return Integer.signum(one.fixedLength().compareTo(two.fixedLength()));
    } else if (anchor.zone() == null) {
      return Integer.signum(
          anchor.plainLength(one.toSpan()).compareTo(anchor.plainLength(two.toSpan())));
    }
    return Integer.signum(anchor.reach(one.toSpan()).compareTo(anchor.reach(two.toSpan())));
  }
}
