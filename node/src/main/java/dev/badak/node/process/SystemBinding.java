package dev.badak.node.process;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flag;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Host;
import dev.badak.node.host.Launch;
import dev.badak.node.host.Output;
import dev.badak.node.os.KernelFiles;
import dev.badak.node.posix.Descriptors;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import java.lang.foreign.Arena;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The members of {@code process} that act on the process as the system knows it. */
public final class SystemBinding {
  private static final int SIGABRT = 6;
  private static final int F_SETFD = 2;
  private static final int FD_CLOEXEC = 1;

  private SystemBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    SystemBindingTable.install(realm, binding);
    return binding;
  }

  /** Throws unless the process is the program's to change. */
  static void requireOwnProcess(Realm realm, String method) {
    Platform.require("process." + method);
    if (!Host.of(realm).invocation.ownsProcess()) {
      throw NodeErrors.unsupported("process." + method + " inside another Java program");
    }
  }

  @SuppressWarnings("DoNotCallSuggester") // Never returning is its purpose.
  @Builtin(name = "abort")
  static void abort(Realm realm, Object self) {
    Host host = Host.of(realm);
    host.lifecycle.isExiting = true;
    if (host.invocation.ownsProcess()) {
      host.close();
      Libc.call("signal", SIGABRT, 0);
      Libc.call("abort");
    }
    throw new Exit(128 + SIGABRT, null);
  }

  /** Zero, or a negated errno. */
  @Builtin(name = "_kill", length = 2)
  static int kill(Realm realm, Object self, Object pid, Object signal) {
    Host.of(realm).stdout.flush();
    return Libc.call("kill", Conversions.toInt32(pid), Conversions.toInt32(signal));
  }

  /** Most programs only read the mask, or set the usual one, and so need no foreign call. */
  @Builtin(name = "umask", length = 1)
  static int umask(Realm realm, Object self, Object mask) {
    int wanted = mask == UNDEFINED ? -1 : (int) (modeOf(mask) & 0777);
    List<String> shown = KernelFiles.values("/proc/self/status", "Umask");
    int former = shown.isEmpty() ? -1 : Integer.parseInt(shown.getFirst(), 8);
    if (former < 0 || (wanted >= 0 && wanted != former)) {

      former = Libc.call("umask", wanted < 0 ? 0777 : wanted);
      if (wanted < 0) {
        Libc.call("umask", former);
      }
    }
    return former;
  }

  private static long modeOf(Object mask) {
    if (!Strings.isString(mask)) {
      return NodeErrors.requireInteger("mask", mask, 0, 0xFFFF_FFFFL);
    } else if (!Strings.flat(mask).matches("[0-7]{1,11}")) {
      throw NodeErrors.invalidValue(
          "mask", mask, "must be a 32-bit unsigned integer or an octal string");
    }
    return Long.parseLong(Strings.flat(mask), 8);
  }

  /** Returns only if it fails, with the negated errno. */
  @Builtin(name = "execute", length = 3)
  static int execute(Realm realm, Object self, Object file, Object arguments, Object variables) {
    requireOwnProcess(realm, "execve");
    Host.of(realm).stdout.flush();
    Path program = Host.of(realm).resolve(Conversions.toText(file));
    List<String> words = texts(arguments);
    String name = words.isEmpty() ? program.toString() : words.getFirst();
    List<String> environment = Launch.environmentFor(program, name, texts(variables));
    for (int descriptor : Descriptors.allOpen()) {
      Libc.call("fcntl", descriptor, F_SETFD, descriptor > 2 ? FD_CLOEXEC : 0);
    }
    try (Arena arena = Arena.ofConfined()) {
      Libc.call("chdir", Libc.string(arena, Host.of(realm).directory().toString()));
      return Libc.call(
          "execve",
          Libc.string(arena, program.toString()),
          Libc.strings(arena, words),
          Libc.strings(arena, environment));
    }
  }

  private static List<String> texts(Object array) {
    return Arrays.stream(Access.listFromArrayLike(array)).map(Conversions::toText).toList();
  }

  /** Writes to standard error, past whatever a script has done to {@code process.stderr}. */
  @Builtin(name = "writeError", length = 1)
  static void writeError(Realm realm, Object self, Object text) {
    new Output(Host.of(realm).invocation.stderr()).write(Conversions.toText(text));
  }

  @Builtin(name = "writeErrorAsScript", length = 1)
  static void writeErrorAsScript(Realm realm, Object self, Object text) {
    Host.of(realm).stderr.writeAsScript(Conversions.toText(text));
  }

  /** The flags that may stand in {@code NODE_OPTIONS}. */
  @Builtin(name = "environmentFlags")
  static Object environmentFlags(Realm realm, Object self) {
    JsArray names = JsArray.empty(realm);
    for (Flag flag : Flag.values()) {
      if (flag.isAllowedInEnvironment()) {
        names.append("--" + flag.word);
        if (flag.isSwitch()) {
          names.append("--no-" + flag.word);
        } else if (flag.letter != 0) {
          names.append("-" + flag.letter);
        }
      }
    }
    return names;
  }
}
