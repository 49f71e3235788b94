package dev.badak.node.process;

import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.family.Family;

/** {@code performance}: a monotonic clock in milliseconds that starts with the program. */
public final class Performance {
  private Performance() {}

  public static JsObject create(Realm realm) {
    JsObject performance = realm.newObject();
    Family.putTag(performance, "Performance");
    performance.put(
        "timeOrigin",
        Numbers.box(System.currentTimeMillis() - now(realm, performance)),
        Attributes.ENUMERABLE);
    PerformanceTable.install(realm, performance);
    return performance;
  }

  @Builtin(name = "now")
  static double now(Realm realm, Object self) {
    return (System.nanoTime() - Host.of(realm).origin) / 1e6;
  }
}
