package dev.badak.node.introspection;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;

/** The JVM's memory, for the statistics of the module {@code v8}. */
public final class HeapBinding {
  private HeapBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    HeapBindingTable.install(realm, binding);
    return binding;
  }

  /** The bytes that are in use, that the JVM holds, and that it may grow to. */
  @Builtin(name = "heapSizes")
  static Object heapSizes(Realm realm, Object self) {
    Runtime jvm = Runtime.getRuntime();
    long held = jvm.totalMemory();
    return JsArray.of(
        realm,
        Numbers.box(held - jvm.freeMemory()),
        Numbers.box(held),
        Numbers.box(jvm.maxMemory()));
  }

  /** For each of the collector's spaces: its name, and the bytes that it uses and holds. */
  @Builtin(name = "spaceSizes")
  static Object spaceSizes(Realm realm, Object self) {
    JsArray spaces = JsArray.empty(realm);
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      MemoryUsage usage = pool.getUsage();
      if (pool.getType() == MemoryType.HEAP) {
        spaces.append(
            JsArray.of(
                realm,
                pool.getName(),
                Numbers.box(usage.getUsed()),
                Numbers.box(usage.getCommitted())));
      }
    }
    return spaces;
  }
}
