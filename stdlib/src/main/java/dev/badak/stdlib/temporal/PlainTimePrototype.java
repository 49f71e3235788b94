package dev.badak.stdlib.temporal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.temporal.argument.DurationArguments;
import dev.badak.stdlib.temporal.argument.FieldBag;
import dev.badak.stdlib.temporal.argument.OptionBag;
import dev.badak.stdlib.temporal.argument.PlainArguments;
import dev.badak.stdlib.temporal.argument.RoundingOptions;
import dev.badak.stdlib.temporal.arithmetic.Measure;
import dev.badak.stdlib.temporal.calendar.Calendar;
import dev.badak.stdlib.temporal.object.JsDuration;
import dev.badak.stdlib.temporal.object.JsPlainTime;
import dev.badak.stdlib.temporal.text.IsoWriter;
import dev.badak.stdlib.temporal.text.Precision;
import dev.badak.stdlib.temporal.time.Unit;
import java.time.Duration;
import java.time.LocalTime;

/** ECMA-262 #sec-properties-of-the-temporal-plaintime-prototype-object */
final class PlainTimePrototype {
  private PlainTimePrototype() {}

  @Builtin(name = "add", length = 1)
  static Object add(Realm realm, Object self, Object duration) {
    return JsPlainTime.of(
        realm, cast(self, "add").time().plus(DurationArguments.toSpan(duration, false).time()));
  }

  @Builtin(name = "subtract", length = 1)
  static Object subtract(Realm realm, Object self, Object duration) {
    return JsPlainTime.of(
        realm, cast(self, "subtract").time().plus(DurationArguments.toSpan(duration, true).time()));
  }

  @Builtin(name = "with", length = 1)
  static Object with(Realm realm, Object self, Object changes, Object options) {
    LocalTime time = cast(self, "with").time();
    FieldBag fields = FieldBag.ofChanges(changes, Calendar.ISO, FieldBag.TIME);
    return JsPlainTime.of(realm, fields.time(time, OptionBag.of(options).overflow()));
  }

  @Builtin(name = "until", length = 1)
  static Object until(Realm realm, Object self, Object other, Object options) {
    return distance(realm, cast(self, "until").time(), other, options, false);
  }

  @Builtin(name = "since", length = 1)
  static Object since(Realm realm, Object self, Object other, Object options) {
    return distance(realm, cast(self, "since").time(), other, options, true);
  }

  @Builtin(name = "round", length = 1)
  static Object round(Realm realm, Object self, Object roundTo) {
    LocalTime time = cast(self, "round").time();
    return JsPlainTime.of(realm, RoundingOptions.ofRound(roundTo).forClock(Unit.HOUR).apply(time));
  }

  @Builtin(name = "equals", length = 1)
  static boolean isEqual(Realm realm, Object self, Object other) {
    return cast(self, "equals").time().equals(PlainArguments.toTime(other, UNDEFINED));
  }

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self, Object options) {
    return text(
        cast(self, "toString").time(),
        RoundingOptions.readPrecision(OptionBag.of(options), Unit.MINUTE));
  }

  @Builtin(name = "toJSON")
  static String toJson(Realm realm, Object self) {
    return text(cast(self, "toJSON").time(), Precision.FULL);
  }

  private static Object distance(
      Realm realm, LocalTime start, Object other, Object options, boolean since) {
    LocalTime end = PlainArguments.toTime(other, UNDEFINED);
    Measure measure =
        RoundingOptions.readMeasure(options, since, Unit.HOUR, Unit.HOUR, Unit.NANOSECOND);
    return JsDuration.of(
        realm, measure.of(Duration.ofNanos(end.toNanoOfDay() - start.toNanoOfDay())));
  }

  private static String text(LocalTime time, Precision precision) {
    return new IsoWriter().time(precision.rounding().apply(time), precision).toString();
  }

  private static JsPlainTime cast(Object self, String method) {
    if (self instanceof JsPlainTime receiver) {
      return receiver;
    }
    throw Family.incompatible(self, "Temporal.PlainTime.prototype." + method);
  }
}
