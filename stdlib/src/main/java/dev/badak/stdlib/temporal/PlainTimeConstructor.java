package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.IsoArguments;
import dev.badak.stdlib.temporal.argument.PlainArguments;
import dev.badak.stdlib.temporal.object.JsPlainTime;
import java.time.LocalTime;

/** ECMA-262 #sec-temporal-plaintime-constructor */
final class PlainTimeConstructor {
  private PlainTimeConstructor() {}

  @Builtin(name = "PlainTime", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object[] arguments) {
    JsFunction target = Family.requireNew(newTarget, "Temporal.PlainTime");
    LocalTime time = IsoArguments.time(IsoArguments.clock(arguments, 0));
    return new JsPlainTime(target.prototypeFor(Intrinsic.TEMPORAL_PLAIN_TIME_PROTOTYPE), time);
  }

  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object item, Object options) {
    return JsPlainTime.of(realm, PlainArguments.toTime(item, options));
  }

  @Builtin(name = "compare", length = 2)
  static int compare(Realm realm, Object self, Object one, Object two) {
    return Integer.signum(
        PlainArguments.toTime(one, UNDEFINED).compareTo(PlainArguments.toTime(two, UNDEFINED)));
  }
}
