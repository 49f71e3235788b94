package dev.badak.stdlib.temporal;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.ExactArguments;
import dev.badak.stdlib.temporal.argument.Scalars;
import dev.badak.stdlib.temporal.object.JsInstant;
import dev.badak.stdlib.temporal.time.Limits;
import java.time.Instant;

/** ECMA-262 #sec-temporal-instant-constructor */
final class InstantConstructor {
  private InstantConstructor() {}

  @Builtin(name = "Instant", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object epochNanoseconds) {
    JsFunction target = Family.requireNew(newTarget, "Temporal.Instant");
    Instant instant = Limits.instantOf(Conversions.toBigInt(epochNanoseconds));
    return new JsInstant(target.prototypeFor(Intrinsic.TEMPORAL_INSTANT_PROTOTYPE), instant);
  }

  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object item) {
    return JsInstant.of(realm, ExactArguments.toInstant(item));
  }

  @Builtin(name = "fromEpochMilliseconds", length = 1)
  static Object fromEpochMilliseconds(Realm realm, Object self, Object value) {
    long millis = (long) Scalars.integral(value, "epochMilliseconds");
    return JsInstant.of(realm, Limits.check(Instant.ofEpochMilli(millis)));
  }

  @Builtin(name = "fromEpochNanoseconds", length = 1)
  static Object fromEpochNanoseconds(Realm realm, Object self, Object value) {
    return JsInstant.of(realm, Limits.instantOf(Conversions.toBigInt(value)));
  }

  @Builtin(name = "compare", length = 2)
  static int compare(Realm realm, Object self, Object one, Object two) {
    return Integer.signum(ExactArguments.toInstant(one).compareTo(ExactArguments.toInstant(two)));
  }
}
