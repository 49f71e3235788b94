package dev.badak.node.process;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Call;
import dev.badak.node.host.Host;
import dev.badak.node.host.LazyExport;
import dev.badak.node.signal.Signals;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;

/** {@code process}. What few programs use is in other parts, which load when it is first read. */
public final class ProcessObject {
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  private final Realm realm;
  private final Host host;
  private final JsObject process;

  private ProcessObject(Realm realm) {
    this.realm = realm;
    this.host = Host.of(realm);
    ProcessPrototype prototype = new ProcessPrototype(realm);
    this.process = JsObject.create(prototype);
    process.becomeDictionary();
    process.put(Symbol.TO_STRING_TAG, "process", Attributes.HIDDEN);
    prototype.postponeTheRest();
  }

  public static JsObject create(Realm realm) {
    // The parts that connect to a parent ask for it before this has returned.
    JsObject begun = Host.of(realm).lifecycle.process;
    if (begun != null) {
      return begun;
    }
    ProcessObject maker = new ProcessObject(realm);
    Identity.describe(maker.process, realm);
    maker.installMethods();
    maker.installLazyMembers();
    maker.host.lifecycle.process = maker.process;
    maker.host.lifecycle.publishMainModule();
    maker.applyFlags();
    maker.addOwnListeners();
    if (maker.host.isWorker()) {
      Access.invoke(realm, maker.host.parts.get("internal/worker/process"), "adapt", maker.process);
    } else if (maker.host.ownsProcess()
        && maker.host.invocation.environment().containsKey("NODE_CHANNEL_FD")) {
      Access.invoke(realm, maker.host.parts.get("internal/child/parent"), "connect", maker.process);
    }
    return maker.process;
  }

  private void installMethods() {
    ProcessObjectTable.install(realm, process);
    EndingTable.install(realm, process);
    ((JsObject) process.get("hrtime")).put("bigint", ProcessObjectTable.bigint(realm));
  }

  private void installLazyMembers() {
    process.putLazy("env", new LazyEnvironment(host), Attributes.ALL);
    from("binding/system", "abort", "umask", "_kill");
    from("internal/process/signals", "kill");
    from("binding/usage", "cpuUsage", "threadCpuUsage", "resourceUsage", "memoryUsage");
    from("internal/process/methods", "constrainedMemory", "availableMemory", "execve");
    from("binding/usage", "getActiveResourcesInfo", "_getActiveHandles", "_getActiveRequests");
    from("binding/credentials", "getuid", "geteuid", "getgid", "getegid", "getgroups");
    from("binding/credentials", "setuid", "seteuid", "setgid", "setegid", "setgroups");
    from("binding/credentials", "initgroups");
    from("internal/process/warnings", "emitWarning");
    from("internal/process/features", "config", "features", "allowedNodeEnvironmentFlags");
    process.putLazy(
        "finalization",
        new LazyExport(host.parts, "internal/process/finalization", null),
        Attributes.ALL);
    from("internal/process/methods", "loadEnvFile", "getBuiltinModule");
    from("internal/process/methods", "ref", "unref", "openStdin", "_rawDebug");
    from("internal/process/methods", "setSourceMapsEnabled", "binding", "dlopen");
  }

  private void from(String part, String... names) {
    for (String name : names) {
      process.putLazy(name, new LazyExport(host.parts, part, name), Attributes.ALL);
    }
  }

  private void applyFlags() {
    Flags flags = Flags.of(realm);
    process.put("execArgv", JsArray.copyOf(realm, flags.execArgv));
    process.put("sourceMapsEnabled", flags.isOn(Flag.ENABLE_SOURCE_MAPS));
    noteIf(!flags.isOn(Flag.DEPRECATION), "noDeprecation");
    noteIf(!flags.isOn(Flag.WARNINGS), "noProcessWarnings");
    noteIf(flags.isOn(Flag.THROW_DEPRECATION), "throwDeprecation");
    noteIf(flags.isOn(Flag.TRACE_DEPRECATION), "traceDeprecation");
    noteIf(flags.isOn(Flag.TRACE_WARNINGS), "traceProcessWarnings");
  }

  private void noteIf(boolean isOn, String name) {
    if (isOn) {
      process.put(name, true);
    }
  }

  /** In the fields that {@code EventEmitter} keeps them in, so that it need not be loaded. */
  private void addOwnListeners() {
    JsObject listeners = JsObject.create(null);
    listeners.put("warning", ProcessObjectTable.printWarning(realm));
    listeners.put("newListener", ProcessObjectTable.listenerAdded(realm));
    listeners.put("removeListener", ProcessObjectTable.listenerRemoved(realm));
    process.put("_events", listeners);
    process.put("_eventsCount", listeners.ownKeys().size());
    process.put("_maxListeners", UNDEFINED);
  }

  @Builtin(name = "printWarning", length = 1, kind = Builtin.Kind.HIDDEN)
  static void printWarning(Realm realm, Object self, Object warning) {
    Access.invoke(realm, Host.of(realm).parts.get("internal/process/warnings"), "print", warning);
  }

  @Builtin(name = "listenerAdded", length = 1, kind = Builtin.Kind.HIDDEN)
  static void listenerAdded(Realm realm, Object self, Object event) {
    if (mayBeSignal(event)) {
      Signals.of(realm).listen(Strings.flat(event));
    }
  }

  @Builtin(name = "listenerRemoved", length = 1, kind = Builtin.Kind.HIDDEN)
  static void listenerRemoved(Realm realm, Object self, Object event) {
    if (mayBeSignal(event) && Access.invoke(realm, self, "listenerCount", event).equals(0)) {
      Signals.of(realm).stopListening(Strings.flat(event));
    }
  }

  private static boolean mayBeSignal(Object event) {
    return Strings.isString(event) && Strings.flat(event).startsWith("SIG");
  }

  @Builtin(
      name = "stdin",
      kind = Builtin.Kind.GETTER,
      attributes = Attributes.ENUMERABLE | Attributes.CONFIGURABLE)
  static Object stdin(Realm realm, Object self) {
    return Access.invoke(realm, Host.of(realm).parts.get("internal/process/stdio"), "input");
  }

  @Builtin(
      name = "stdout",
      kind = Builtin.Kind.GETTER,
      attributes = Attributes.ENUMERABLE | Attributes.CONFIGURABLE)
  static Object stdout(Realm realm, Object self) {
    return StandardOutput.of(realm, 1);
  }

  @Builtin(
      name = "stderr",
      kind = Builtin.Kind.GETTER,
      attributes = Attributes.ENUMERABLE | Attributes.CONFIGURABLE)
  static Object stderr(Realm realm, Object self) {
    return StandardOutput.of(realm, 2);
  }

  @Builtin(name = "cwd", attributes = Attributes.ALL)
  static Object cwd(Realm realm, Object self) {
    return Host.of(realm).directory().toString();
  }

  @Builtin(name = "chdir", length = 1, attributes = Attributes.ALL)
  static void chdir(Realm realm, Object self, Object directory) {
    Host host = Host.of(realm);
    String name = NodeErrors.requireString("directory", directory);
    Errno problem;
    try {
      Path target = host.resolve(name).toRealPath();
      if (name.isEmpty()) {
        problem = Errno.ENOENT;
      } else if (!Files.isDirectory(target)) {
        problem = Errno.ENOTDIR;
      } else if (!Files.isExecutable(target)) {
        problem = Errno.EACCES;
      } else {
        host.changeDirectory(target);
        return;
      }
    } catch (IOException failure) {
      problem = Errno.of(failure);
    }
    throw new JsException(
        problem.in("chdir").between(host.directory().toString(), name).toError(realm));
  }

  @Builtin(name = "nextTick", length = 1, attributes = Attributes.ALL)
  static void nextTick(Realm realm, Object self, Object[] arguments) {
    JsFunction callback = NodeErrors.requireFunction("callback", Code.arg(arguments, 0));
    Host.of(realm).nextTick(callback, Call.rest(arguments, 1));
  }

  @Builtin(name = "_tickCallback", attributes = Attributes.ALL)
  static void runTicks(Realm realm, Object self) {
    Host.of(realm).drain();
  }

  @Builtin(name = "uptime", attributes = Attributes.ALL)
  static double uptime(Realm realm, Object self) {
    return (System.nanoTime() - Host.of(realm).origin) / (double) NANOS_PER_SECOND;
  }

  /** Seconds and nanoseconds, since an earlier result if one is given. */
  @Builtin(name = "hrtime", length = 1, attributes = Attributes.ALL)
  static Object hrtime(Realm realm, Object self, Object since) {
    long nanos = System.nanoTime();
    if (since != UNDEFINED) {
      if (!(since instanceof JsArray earlier)) {
        throw NodeErrors.invalidType("time", "an instance of Array", since);
      } else if (earlier.length() != 2) {
        throw NodeErrors.outOfRange("time", "2", Numbers.box(earlier.length()));
      }
      nanos -= ((long) Conversions.toNumber(earlier.get(0))) * NANOS_PER_SECOND;
      nanos -= (long) Conversions.toNumber(earlier.get(1));
    }
    return JsArray.of(
        realm,
        Numbers.box(Math.floorDiv(nanos, NANOS_PER_SECOND)),
        Numbers.box(Math.floorMod(nanos, NANOS_PER_SECOND)));
  }

  @Builtin(name = "bigint", kind = Builtin.Kind.HIDDEN)
  static Object bigint(Realm realm, Object self) {
    return BigInteger.valueOf(System.nanoTime());
  }

  private static final class LazyEnvironment extends LazyValue {
    private final Host host;

    LazyEnvironment(Host host) {
      this.host = host;
    }

    @Override
    protected Object create() {
      return host.environment();
    }
  }
}
