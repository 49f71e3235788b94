package dev.badak.node.process;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Call;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** {@code process}. */
public final class ProcessObject {
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  private ProcessObject() {}

  public static JsObject create(Realm realm) {
    Host host = Host.of(realm);
    JsObject process = realm.newObject();
    Family.putTag(process, "process");
    Path launcher = Path.of(System.getProperty("badak.launcher", "badak"));
    JsArray argv = JsArray.of(realm, launcher.normalize().toString());
    for (String argument : host.argv) {
      argv.append(argument);
    }
    process.put("argv", argv);
    process.put("platform", platform(System.getProperty("os.name")));
    process.putLazy("env", new LazyEnvironment(host), Attributes.ALL);
    process.put("stdout", StandardStream.create(realm, host.stdout, 1));
    process.put("stderr", StandardStream.create(realm, host.stderr, 2));
    ProcessObjectTable.install(realm, process);
    ((JsObject) process.get("hrtime")).put("bigint", ProcessObjectTable.bigint(realm));
    return process;
  }

  private static String platform(String system) {
    if (system.startsWith("Windows")) {
      return "win32";
    }
    return system.startsWith("Mac") ? "darwin" : system.toLowerCase(Locale.ROOT);
  }

  @Builtin(name = "cwd", attributes = Attributes.ALL)
  static Object cwd(Realm realm, Object self) {
    return Host.of(realm).invocation.directory().toString();
  }

  @Builtin(name = "nextTick", length = 1, attributes = Attributes.ALL)
  static void nextTick(Realm realm, Object self, Object[] arguments) {
    JsFunction callback = NodeErrors.requireFunction("callback", Code.arg(arguments, 0));
    Host.of(realm).nextTick(callback, Call.rest(arguments, 1));
  }

  @Builtin(name = "exit", length = 1, attributes = Attributes.ALL)
  static void exit(Realm realm, Object self, Object code) {
    if (code != UNDEFINED) {
      setExitCode(realm, self, code);
    }
    throw new Exit(Host.of(realm).exitStatus(), null);
  }

  @Builtin(name = "exitCode", kind = Builtin.Kind.GETTER)
  static Object exitCode(Realm realm, Object self) {
    return Objects.requireNonNullElse(Host.of(realm).exitCode, UNDEFINED);
  }

  @Builtin(name = "exitCode", length = 1, kind = Builtin.Kind.SETTER)
  static void setExitCode(Realm realm, Object self, Object code) {
    if (Oddball.isNullish(code)) {
      Host.of(realm).exitCode = null;
      return;
    }
    double spelt =
        Strings.isString(code) && Strings.length(code) > 0
            ? Conversions.toNumber(code)
            : Double.NaN;
    Object number = Double.isNaN(spelt) ? code : Numbers.box(spelt);
    long max = Numbers.MAX_SAFE_INTEGER;
    Host.of(realm).exitCode = (int) NodeErrors.requireInteger("code", number, -max, max);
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
