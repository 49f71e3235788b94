package dev.badak.node.process;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.node.host.Resource;
import dev.badak.node.os.KernelFiles;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.node.timers.Timers;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The members of {@code process} that measure it. */
public final class UsageBinding {
  private static final int WHOLE_PROCESS = 0;
  private static final int THIS_THREAD = 1;
  private static final int RUSAGE_BYTES = 144;

  /** The fields of {@code struct rusage} that follow its two times. */
  private static final List<String> COUNTERS =
      List.of(
          "maxRSS",
          "sharedMemorySize",
          "unsharedDataSize",
          "unsharedStackSize",
          "minorPageFault",
          "majorPageFault",
          "swappedOut",
          "fsRead",
          "fsWrite",
          "ipcSent",
          "ipcReceived",
          "signalsCount",
          "voluntaryContextSwitches",
          "involuntaryContextSwitches");

  private UsageBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    UsageBindingTable.install(realm, binding);
    ((JsObject) binding.get("memoryUsage")).put("rss", UsageBindingTable.residentBytes(realm));
    return binding;
  }

  /** The user and system times in microseconds, and then the counters. */
  private static long[] usage(int who) {
    Platform.require("measuring processor time");
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment memory = arena.allocate(RUSAGE_BYTES, Long.BYTES);
      Libc.call("getrusage", who, memory.address());
      ByteBuffer fields = Libc.fields(memory);
      long[] usage = new long[2 + COUNTERS.size()];
      for (int i = 0; i < usage.length; i++) {
        usage[i] = i < 2 ? fields.getLong() * 1_000_000 + fields.getLong() : fields.getLong();
      }
      return usage;
    }
  }

  @Builtin(name = "cpuUsage", length = 1)
  static Object cpuUsage(Realm realm, Object self, Object previous) {
    return timesSince(realm, WHOLE_PROCESS, previous);
  }

  @Builtin(name = "threadCpuUsage", length = 1)
  static Object threadCpuUsage(Realm realm, Object self, Object previous) {
    return timesSince(realm, THIS_THREAD, previous);
  }

  private static JsObject timesSince(Realm realm, int who, Object previous) {
    long[] usage = usage(who);
    JsObject times = realm.newObject();
    times.put("user", Numbers.box(usage[0] - earlier(previous, "user")));
    times.put("system", Numbers.box(usage[1] - earlier(previous, "system")));
    return times;
  }

  private static double earlier(Object previous, String field) {
    if (!Conversions.toBoolean(previous)) {
      return 0;
    }
    Object value = NodeErrors.requireObject("prevValue", previous).get(field);
    double time = NodeErrors.requireNumber("prevValue." + field, value);
    if (time >= 0 && time <= (double) Numbers.MAX_SAFE_INTEGER) {
      return time;
    }
    throw NodeErrors.rangeError(
        "ERR_INVALID_ARG_VALUE",
        "The property 'prevValue." + field + "' is invalid. Received " + NumberText.format(time));
  }

  @Builtin(name = "resourceUsage")
  static Object resourceUsage(Realm realm, Object self) {
    long[] usage = usage(WHOLE_PROCESS);
    JsObject result = realm.newObject();
    result.put("userCPUTime", Numbers.box(usage[0]));
    result.put("systemCPUTime", Numbers.box(usage[1]));
    for (int i = 0; i < COUNTERS.size(); i++) {
      result.put(COUNTERS.get(i), Numbers.box(usage[2 + i]));
    }
    return result;
  }

  /** Buffers live in the JVM's heap, so nothing is external. */
  @Builtin(name = "memoryUsage")
  static Object memoryUsage(Realm realm, Object self) {
    Runtime runtime = Runtime.getRuntime();
    JsObject result = realm.newObject();
    result.put("rss", Numbers.box(residentBytes(realm, self)));
    result.put("heapTotal", Numbers.box(runtime.totalMemory()));
    result.put("heapUsed", Numbers.box(runtime.totalMemory() - runtime.freeMemory()));
    result.put("external", 0);
    result.put("arrayBuffers", 0);
    return result;
  }

  @Builtin(name = "rss", kind = Builtin.Kind.HIDDEN)
  static long residentBytes(Realm realm, Object self) {
    List<String> shown =
        Platform.IS_SUPPORTED ? KernelFiles.values("/proc/self/status", "VmRSS") : List.of();
    return shown.isEmpty()
        ? Runtime.getRuntime().totalMemory()
        : (long) KernelFiles.number(shown.getFirst(), 0) << 10;
  }

  @Builtin(name = "getActiveResourcesInfo")
  static Object activeResources(Realm realm, Object self) {
    Host host = Host.of(realm);
    List<String> names = new ArrayList<>(Collections.nCopies(host.pendingWork(), "FSReqCallback"));
    for (Resource resource : host.resources) {
      String name = resource.activeName();
      if (name != null) {
        names.add(name);
      }
    }
    names.addAll(Timers.activeNames(realm));
    return JsArray.copyOf(realm, names);
  }

  /** The sockets and children that keep the program alive. */
  @Builtin(name = "_getActiveHandles")
  static Object activeHandles(Realm realm, Object self) {
    JsArray owners = JsArray.empty(realm);
    for (Resource resource : List.copyOf(Host.of(realm).resources)) {
      if (resource.activeName() != null && resource instanceof JsObject handle) {
        owners.append(handle.get("owner") instanceof JsObject owner ? owner : handle);
      }
    }
    return owners;
  }

  /** Work on the pool has no object of its own, so each gets an empty one. */
  @Builtin(name = "_getActiveRequests")
  static Object activeRequests(Realm realm, Object self) {
    JsArray requests = JsArray.empty(realm);
    for (int count = Host.of(realm).pendingWork(); count > 0; count--) {
      requests.append(realm.newObject());
    }
    return requests;
  }
}
