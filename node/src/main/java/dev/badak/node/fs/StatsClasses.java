package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.fs.FileStatus.Time;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/** A realm's {@code Stats}, {@code BigIntStats} and {@code StatFs}. */
final class StatsClasses {
  private static final List<Time> TIMES = List.of(Time.values());
  private static final BigInteger MILLION = BigInteger.valueOf(1_000_000);

  final JsFunction constructor;
  final JsObject fileSystemPrototype;

  private final Realm realm;
  private final JsObject prototype;
  private final JsObject bigPrototype;

  /** Keeps the times to the nanosecond, which its numbers cannot. */
  private static final class Stats extends JsObject {
    final FileStatus status;

    Stats(JsObject prototype, FileStatus status) {
      super(prototype);
      this.status = status;
    }
  }

  private StatsClasses(Realm realm) {
    this.realm = realm;
    JsObject shared = realm.newObject();
    FileType.installTests(
        realm,
        shared,
        Attributes.ALL,
        (stats, type) -> FileType.ofMode((int) toDouble(stats.get("mode"))) == type);
    constructor = StatsClassesTable.stats(realm);
    prototype = link(constructor, JsObject.create(shared));
    bigPrototype = link(StatsClassesTable.bigIntStats(realm), JsObject.create(shared));
    fileSystemPrototype = link(StatsClassesTable.statFs(realm), realm.newObject());
    for (Time time : TIMES) {
      defineLazily(time.key, stats -> dateOf(stats, time));
      defineLazily(time.key + "Instant", stats -> instantOf(stats, time));
    }
  }

  static StatsClasses of(Realm realm) {
    StatsClasses classes = realm.attachment(StatsClasses.class);
    return classes != null ? classes : realm.attach(StatsClasses.class, new StatsClasses(realm));
  }

  /** Makes the object the constructor's prototype, and returns it. */
  static JsObject link(JsFunction constructor, JsObject prototype) {
    constructor.put("prototype", prototype, Attributes.WRITABLE);
    prototype.put("constructor", constructor, Attributes.HIDDEN);
    return prototype;
  }

  JsObject create(FileStatus status, boolean isBigInt) {
    JsObject stats = new Stats(isBigInt ? bigPrototype : prototype, status);
    long[] numbers = status.numbers();
    for (int i = 0; i < numbers.length; i++) {
      stats.put(FileStatus.NUMBERS.get(i), toValue(numbers[i], isBigInt));
    }
    for (Time time : TIMES) {
      stats.put(
          time.millisecondsKey,
          isBigInt
              ? status.nanoseconds(time).divide(MILLION)
              : Numbers.box(status.milliseconds(time)));
    }
    for (Time time : isBigInt ? TIMES : List.<Time>of()) {
      stats.put(time.key + "Ns", status.nanoseconds(time));
    }
    return stats;
  }

  /** The number is unsigned. */
  static Object toValue(long number, boolean isBigInt) {
    if (number >= 0 && !isBigInt) {
      return Numbers.box(number);
    }
    BigInteger big = new BigInteger(Long.toUnsignedString(number));
    return isBigInt ? big : Numbers.box(big.doubleValue());
  }

  private static double toDouble(Object value) {
    return value instanceof BigInteger big ? big.doubleValue() : Conversions.toNumber(value);
  }

  private Object dateOf(JsObject stats, Time time) {
    double milliseconds = Numbers.round(toDouble(stats.get(time.millisecondsKey)));
    return realm.function(Intrinsic.DATE).construct(Numbers.box(milliseconds));
  }

  private Object instantOf(JsObject object, Time time) {
    if (!(realm.global.get("Temporal") instanceof JsObject temporal)) {
      throw NodeErrors.error("ERR_NO_TEMPORAL", "Temporal is not supported in this environment");
    }
    Object instant = temporal.get("Instant");
    return object instanceof Stats stats
        ? Access.invoke(realm, instant, "fromEpochNanoseconds", stats.status.nanoseconds(time))
        : Access.invoke(realm, instant, "fromEpochMilliseconds", dateOf(object, time));
  }

  /** An accessor that leaves a plain property on the instance once it is read or set. */
  private void defineLazily(String key, Function<JsObject, Object> maker) {
    NativeClosure.Body getter =
        (self, _) ->
            self instanceof JsObject stats && stats != prototype && stats != bigPrototype
                ? keep(stats, key, maker.apply(stats))
                : UNDEFINED;
    NativeClosure.Body setter =
        (self, values) -> keep(Conversions.toObject(realm, self), key, Code.arg(values, 0));
    Accessor accessor =
        new Accessor(
            NativeClosure.create(realm, "get", 0, getter),
            NativeClosure.create(realm, "set", 1, setter));
    int attributes = Attributes.ACCESSOR | Attributes.ENUMERABLE | Attributes.CONFIGURABLE;
    prototype.put(key, accessor, attributes);
    bigPrototype.put(key, accessor, attributes);
  }

  private static Object keep(JsObject stats, String key, Object value) {
    stats.defineOwnProperty(key, Descriptor.data(value, Attributes.ALL));
    return value;
  }

  /** Programs that fake a file system call it with no arguments, or on an object of their own. */
  @Builtin(name = "Stats", length = 18, kind = Builtin.Kind.CONSTRUCTOR)
  static Object stats(Realm realm, Object newTarget, Object[] values) {
    JsObject stats =
        JsObject.create(
            newTarget instanceof JsFunction target
                ? target.prototypeFor(Intrinsic.OBJECT_PROTOTYPE)
                : of(realm).prototype);
    int index = 0;
    for (String key : FileStatus.NUMBERS) {
      stats.put(key, Code.arg(values, index++));
    }
    for (Time time : TIMES) {
      stats.put(time.millisecondsKey, Code.arg(values, index++));
    }
    return stats;
  }

  @Builtin(name = "BigIntStats", kind = Builtin.Kind.CONSTRUCTOR)
  static Object bigIntStats(Realm realm, Object newTarget) {
    return of(realm).create(FileStatus.blank(0), true);
  }

  @Builtin(name = "StatFs", kind = Builtin.Kind.CONSTRUCTOR)
  static Object statFs(Realm realm, Object newTarget) {
    return JsObject.create(of(realm).fileSystemPrototype);
  }
}
