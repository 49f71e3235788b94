package dev.badak.node.os;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.DetailedErrors;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Symbol;
import java.nio.ByteOrder;
import java.util.List;

/** {@code os}. */
public final class OsModule {
  /** The functions that stand for their result where a primitive is wanted. */
  private static final String SELF_CALLING =
      """
      arch availableParallelism endianness freemem homedir hostname platform release tmpdir \
      totalmem type uptime version machine\
      """;

  private static final int PRIO_PROCESS = 0;
  private static final int MILLISECONDS_PER_TICK = 10;

  private OsModule() {}

  public static JsObject create(Realm realm) {
    JsObject os = realm.newObject();
    OsModuleTable.install(realm, os);
    JsFunction toPrimitive = OsModuleTable.toPrimitive(realm);
    for (String name : SELF_CALLING.split(" ", -1)) {
      ((JsObject) os.get(name)).put(Symbol.TO_PRIMITIVE, toPrimitive);
    }
    os.putLazy("constants", new OsConstants(), Attributes.ENUMERABLE);
    os.put("EOL", "\n", Attributes.ENUMERABLE | Attributes.CONFIGURABLE);
    os.put("devNull", "/dev/null", Attributes.ENUMERABLE | Attributes.CONFIGURABLE);
    return os;
  }

  @Builtin(name = "toPrimitive", kind = Builtin.Kind.HIDDEN)
  static Object toPrimitive(Realm realm, Object self) {
    return JsFunction.cast(self).call(UNDEFINED);
  }

  @Builtin(name = "arch", attributes = ALL)
  static Object arch(Realm realm, Object self) {
    return Host.of(realm).parts.get("process").get("arch");
  }

  @Builtin(name = "availableParallelism", attributes = ALL)
  static int availableParallelism(Realm realm, Object self) {
    return Runtime.getRuntime().availableProcessors();
  }

  @Builtin(name = "cpus", attributes = ALL)
  static Object cpus(Realm realm, Object self) {
    List<String> models = KernelFiles.values("/proc/cpuinfo", "model name");
    JsArray cpus = JsArray.empty(realm);
    for (String line : KernelFiles.text("/proc/stat").lines().toList()) {
      if (line.matches("cpu\\d.*")) {
        String name = line.substring(0, line.indexOf(' '));
        String kilohertz =
            KernelFiles.text("/sys/devices/system/cpu/" + name + "/cpufreq/scaling_max_freq");
        JsObject cpu = realm.newObject();
        cpu.put("model", cpus.length < models.size() ? models.get(cpus.length) : "unknown");
        cpu.put("speed", (int) (KernelFiles.number(kilohertz, 0) / 1000));
        cpu.put("times", timesOf(realm, line));
        cpus.append(cpu);
      }
    }
    return cpus;
  }

  private static JsObject timesOf(Realm realm, String line) {
    List<String> columns = List.of("", "user", "nice", "sys", "idle", "", "irq");
    JsObject times = realm.newObject();
    for (int i = 0; i < columns.size(); i++) {
      if (!columns.get(i).isEmpty()) {
        times.put(columns.get(i), Numbers.box(KernelFiles.number(line, i) * MILLISECONDS_PER_TICK));
      }
    }
    return times;
  }

  @Builtin(name = "endianness", attributes = ALL)
  static Object endianness(Realm realm, Object self) {
    return ByteOrder.nativeOrder() == ByteOrder.LITTLE_ENDIAN ? "LE" : "BE";
  }

  @Builtin(name = "freemem", attributes = ALL)
  static double freemem(Realm realm, Object self) {
    return memory("MemAvailable:");
  }

  @Builtin(name = "totalmem", attributes = ALL)
  static double totalmem(Realm realm, Object self) {
    return memory("MemTotal:");
  }

  private static double memory(String label) {
    return KernelFiles.number(String.join(" ", KernelFiles.values("/proc/meminfo", label)), 0)
        * 1024;
  }

  @Builtin(name = "getPriority", length = 1, attributes = ALL)
  static int getPriority(Realm realm, Object self, Object pid) {
    Platform.require("os.getPriority");
    // A priority may itself be -1, so only errno tells a failure, and nothing clears errno. Asking
    // for the scheduling policy fails for the same reason, and has no such result.
    long id = processId(pid);
    checkPriority("uv_os_getpriority", Libc.call("sched_getscheduler", id));
    return (int) Libc.callRaw("getpriority", PRIO_PROCESS, id);
  }

  @Builtin(name = "setPriority", length = 2, attributes = ALL)
  static void setPriority(Realm realm, Object self, Object first, Object second) {
    long id = processId(second == UNDEFINED ? UNDEFINED : first);
    long priority =
        NodeErrors.requireInteger("priority", second == UNDEFINED ? first : second, -20, 19);
    Platform.require("os.setPriority");
    checkPriority("uv_os_setpriority", Libc.call("setpriority", PRIO_PROCESS, id, priority));
  }

  /**
   * Linux keeps a priority for each thread, and zero is the caller's: the one that runs scripts.
   */
  private static long processId(Object pid) {
    long id =
        pid == UNDEFINED
            ? 0
            : NodeErrors.requireInteger("pid", pid, Integer.MIN_VALUE, Integer.MAX_VALUE);
    return id == ProcessHandle.current().pid() ? 0 : id;
  }

  private static void checkPriority(String syscall, int result) {
    if (result < 0) {
      throw DetailedErrors.systemError(syscall, result);
    }
  }

  @Builtin(name = "homedir", attributes = ALL)
  static Object homedir(Realm realm, Object self) {
    Object home = Host.of(realm).environment().get("HOME");
    return home == UNDEFINED ? System.getProperty("user.home") : home;
  }

  @Builtin(name = "hostname", attributes = ALL)
  static Object hostname(Realm realm, Object self) {
    return KernelFiles.text("/proc/sys/kernel/hostname");
  }

  @Builtin(name = "loadavg", attributes = ALL)
  static Object loadavg(Realm realm, Object self) {
    String text = KernelFiles.text("/proc/loadavg");
    JsArray averages = JsArray.empty(realm);
    for (int i = 0; i < 3; i++) {
      averages.append(Numbers.box(KernelFiles.number(text, i)));
    }
    return averages;
  }

  @Builtin(name = "networkInterfaces", attributes = ALL)
  static Object networkInterfaces(Realm realm, Object self) {
    return NetworkInterfaces.list(realm);
  }

  @Builtin(name = "platform", attributes = ALL)
  static Object platform(Realm realm, Object self) {
    return Host.of(realm).parts.get("process").get("platform");
  }

  @Builtin(name = "release", attributes = ALL)
  static Object release(Realm realm, Object self) {
    return System.getProperty("os.version");
  }

  @Builtin(name = "tmpdir", attributes = ALL)
  static Object tmpdir(Realm realm, Object self) {
    for (String name : List.of("TMPDIR", "TMP", "TEMP")) {
      Object value = Host.of(realm).environment().get(name);
      if (Conversions.toBoolean(value)) {
        String path = Conversions.toText(value);
        return path.length() > 1 && path.endsWith("/")
            ? path.substring(0, path.length() - 1)
            : path;
      }
    }
    return "/tmp";
  }

  @Builtin(name = "type", attributes = ALL)
  static Object type(Realm realm, Object self) {
    String name = System.getProperty("os.name");
    return name.startsWith("Mac") ? "Darwin" : name;
  }

  @Builtin(name = "userInfo", length = 1, attributes = ALL)
  static Object userInfo(Realm realm, Object self, Object options) {
    return UserInfo.current(realm, options);
  }

  @Builtin(name = "uptime", attributes = ALL)
  static double uptime(Realm realm, Object self) {
    return KernelFiles.number(KernelFiles.text("/proc/uptime"), 0);
  }

  @Builtin(name = "version", attributes = ALL)
  static Object version(Realm realm, Object self) {
    return KernelFiles.text("/proc/sys/kernel/version");
  }

  @Builtin(name = "machine", attributes = ALL)
  static Object machine(Realm realm, Object self) {
    String name = System.getProperty("os.arch");
    return name.equals("amd64") ? "x86_64" : name;
  }
}
