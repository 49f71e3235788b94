package dev.badak.node.perf;

import dev.badak.node.host.Host;
import dev.badak.node.host.LazyExport;
import dev.badak.node.host.Parts;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.family.Family;
import java.util.OptionalLong;

/**
 * {@code performance}. Most programs want only its clock, in milliseconds since they began, so that
 * is here and each other member loads its JavaScript when it is first read.
 */
public final class Performance {
  private static final double NANOS_PER_MILLI = 1e6;

  private Performance() {}

  public static JsObject create(Realm realm, Parts parts) {
    JsObject prototype = realm.newObject();
    Family.putTag(prototype, "Performance");
    prototype.put("now", PerformanceTable.now(realm));
    prototype.put("timeOrigin", Numbers.box(Host.of(realm).originDate), Attributes.ENUMERABLE);
    defer(prototype, parts, "marks", "mark measure");
    defer(prototype, parts, "timeline", "getEntries getEntriesByName getEntriesByType");
    defer(prototype, parts, "timeline", "clearMarks clearMeasures clearResourceTimings");
    defer(prototype, parts, "resources", "markResourceTiming setResourceTimingBufferSize");
    defer(prototype, parts, "loop", "eventLoopUtilization nodeTiming");
    defer(prototype, parts, "timerify", "timerify");
    defer(prototype, parts, "target", "addEventListener dispatchEvent removeEventListener toJSON");
    prototype.putLazy(
        "constructor",
        new LazyExport(parts, "internal/perf/target", "Performance"),
        Attributes.HIDDEN);

    JsObject binding = realm.newObject();
    PerformanceTable.install(realm, binding);
    binding.put("performance", JsObject.create(prototype));
    return binding;
  }

  private static void defer(JsObject prototype, Parts parts, String file, String names) {
    for (String name : names.split(" ", -1)) {
      prototype.putLazy(
          name, new LazyExport(parts, "internal/perf/" + file, name), Attributes.HIDDEN);
    }
  }

  @Builtin(name = "now")
  static double now(Realm realm, Object self) {
    return sinceOrigin(realm, System.nanoTime());
  }

  @Builtin(name = "loopTimes")
  static Object loopTimes(Realm realm, Object self) {
    return timesOf(realm, Host.of(realm).loop());
  }

  /** The loop may be another thread's. Of the times, -1 stands for one that has not come yet. */
  public static JsObject timesOf(Realm realm, EventLoop loop) {
    JsObject times = realm.newObject();
    times.put("start", milestone(realm, loop.startedAt()));
    times.put("exit", milestone(realm, loop.endedAt()));
    times.put("idle", Numbers.box(loop.idleNanos() / NANOS_PER_MILLI));
    return times;
  }

  private static Object milestone(Realm realm, OptionalLong reading) {
    return Numbers.box(reading.isPresent() ? sinceOrigin(realm, reading.getAsLong()) : -1);
  }

  private static double sinceOrigin(Realm realm, long reading) {
    return (reading - Host.of(realm).origin) / NANOS_PER_MILLI;
  }
}
