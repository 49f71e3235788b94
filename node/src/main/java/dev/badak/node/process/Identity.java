package dev.badak.node.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Host;
import dev.badak.node.host.Launch;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** The members of {@code process} that say what is running, and where. */
final class Identity {
  private static final String NODE_VERSION = "26.10.0";

  /** Packages choose their code by these, so they are those of the Node that Badak follows. */
  private static final String[] COMPONENTS = {
    "cldr",
    "48.0",
    "icu",
    "78.3",
    "modules",
    "147",
    "openssl",
    "3.6.5",
    "unicode",
    "17.0",
    "uv",
    "1.52.1",
    "v8",
    "14.6.202.34-node.34"
  };

  private static final int FIXED = Attributes.ENUMERABLE | Attributes.CONFIGURABLE;

  private String title;

  private Identity(String title) {
    this.title = title;
  }

  static void describe(JsObject process, Realm realm) {
    Host host = Host.of(realm);
    String title = Flags.of(realm).last(Flag.TITLE);
    realm.agent.attach(Identity.class, new Identity("badak"));
    if (title != null) {
      setTitle(realm, process, title);
    }
    process.put("version", "v" + NODE_VERSION, FIXED);
    process.put("versions", versions(realm), FIXED);
    process.put("arch", architecture(System.getProperty("os.arch")), FIXED);
    process.put("platform", platform(System.getProperty("os.name")), FIXED);
    JsObject release = realm.newObject();
    release.put("name", "node", FIXED);
    process.put("release", release, FIXED);
    String launcher = Launch.executable();
    JsArray argv = JsArray.of(realm, launcher);
    for (String argument : host.argv) {
      argv.append(argument);
    }
    process.put("argv", argv);
    process.put("argv0", Launch.invokedAs(), Attributes.ENUMERABLE);
    process.put("execPath", launcher);
    process.putLazy("pid", new LazyPid(), FIXED);
    process.put("debugPort", 9229);
    IdentityTable.install(realm, process);
  }

  private static JsObject versions(Realm realm) {
    JsObject versions = realm.newObject();
    versions.put("node", NODE_VERSION, FIXED);
    String own = Identity.class.getPackage().getImplementationVersion();
    versions.put("badak", requireNonNullElse(own, "0.0.0"), FIXED);
    for (int i = 0; i < COMPONENTS.length; i += 2) {
      versions.put(COMPONENTS[i], COMPONENTS[i + 1], FIXED);
    }
    return versions;
  }

  private static String platform(String system) {
    if (system.startsWith("Windows")) {
      return "win32";
    }
    return system.startsWith("Mac") ? "darwin" : system.toLowerCase(Locale.ROOT);
  }

  private static String architecture(String name) {
    return switch (name) {
      case "amd64", "x86_64" -> "x64";
      case "aarch64" -> "arm64";
      case "ppc64le" -> "ppc64";
      case "loongarch64" -> "loong64";
      default -> name;
    };
  }

  /** It changes if the parent ends. */
  @Builtin(name = "ppid", kind = Builtin.Kind.GETTER, attributes = FIXED)
  static long parentId(Realm realm, Object self) {
    return ProcessHandle.current().parent().map(ProcessHandle::pid).orElse(0L);
  }

  @Builtin(name = "title", kind = Builtin.Kind.GETTER, attributes = FIXED)
  static Object title(Realm realm, Object self) {
    return requireNonNull(realm.agent.attachment(Identity.class)).title;
  }

  @Builtin(name = "title", length = 1, kind = Builtin.Kind.SETTER, attributes = FIXED)
  static void setTitle(Realm realm, Object self, Object title) {
    String text = Conversions.toText(title);
    requireNonNull(realm.agent.attachment(Identity.class)).title = text;
    if (Host.of(realm).ownsProcess()) {
      try (OutputStream name = new FileOutputStream("/proc/self/comm")) {
        name.write(text.getBytes(UTF_8));
      } catch (IOException notLinux) {
        // Other processes go on seeing the old name.
      }
    }
  }

  private static final class LazyPid extends LazyValue {
    @Override
    protected Object create() {
      return Numbers.box(ProcessHandle.current().pid());
    }
  }
}
