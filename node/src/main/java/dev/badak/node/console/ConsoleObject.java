package dev.badak.node.console;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.node.host.LazyExport;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/** The global {@code console}, and the methods that {@code internal/console} gives its class. */
public final class ConsoleObject {
  private static final Symbol STATE = Symbol.privateName("console");

  private ConsoleObject() {}

  /** Its methods ignore their receiver, so that they work when passed on as callbacks. */
  public static JsObject create(Realm realm) {
    JsObject object = realm.newObject();
    Console console =
        new Console(
            realm, object, new StandardDestination(realm, 1), new StandardDestination(realm, 2), 2);
    realm.attach(Console.class, console);
    installMethods(realm, object, console);
    object.putLazy(
        "Console", new LazyExport(Host.of(realm).parts, "internal/console", "Console"), ALL);
    ConsoleObjectTable.install(realm, object);
    Family.putTag(object, "console");
    return object;
  }

  public static JsObject createBinding(Realm realm) {
    JsObject binding = realm.newObject();
    JsObject methods = realm.newObject();
    installMethods(realm, methods, null);
    binding.put("methods", methods);
    ChannelsTable.install(realm, binding);
    binding.put("initialize", ConsoleObjectTable.initialize(realm));
    return binding;
  }

  private static void installMethods(Realm realm, JsObject holder, @Nullable Console bound) {
    for (String name : Console.METHODS) {
      holder.put(name, new BuiltinFunction(realm, new Method(name, bound), name, 0, false));
    }
  }

  @Builtin(name = "initialize", kind = Builtin.Kind.HIDDEN)
  static void initialize(
      Realm realm, Object self, Object instance, Object stdout, Object stderr, Object groupWidth) {
    JsObject object = (JsObject) instance;
    Destination out = new StreamDestination(realm, stdout);
    Destination error = new StreamDestination(realm, stderr);
    object.put(
        STATE,
        new Console(realm, object, out, error, Conversions.toInt32(groupWidth)),
        Attributes.WRITABLE);
  }

  /** These speak to a debugger, and in Node too do nothing while none is attached. */
  @Builtin(
      name = "profile",
      aliases = {"profileEnd", "timeStamp"},
      attributes = ALL)
  static void tellDebugger(Realm realm, Object self) {}

  @Builtin(name = "createTask", attributes = ALL)
  static Object createTask(Realm realm, Object self) {
    JsObject task = realm.newObject();
    task.put("run", ConsoleObjectTable.runTask(realm));
    return task;
  }

  @Builtin(name = "run", kind = Builtin.Kind.HIDDEN)
  static Object runTask(Realm realm, Object self, Object action) {
    return JsFunction.cast(action).call(UNDEFINED);
  }

  @Builtin(name = "_stdout", kind = Builtin.Kind.GETTER)
  static Object stdout(Realm realm, Object self) {
    return streamOf(realm, global(realm).stdout);
  }

  @Builtin(name = "_stdout", kind = Builtin.Kind.SETTER)
  static void setStdout(Realm realm, Object self, Object stream) {
    global(realm).stdout = wrap(realm, stream);
  }

  @Builtin(name = "_stderr", kind = Builtin.Kind.GETTER)
  static Object stderr(Realm realm, Object self) {
    return streamOf(realm, global(realm).stderr);
  }

  @Builtin(name = "_stderr", kind = Builtin.Kind.SETTER)
  static void setStderr(Realm realm, Object self, Object stream) {
    global(realm).stderr = wrap(realm, stream);
  }

  private static Console global(Realm realm) {
    return requireNonNull(realm.attachment(Console.class));
  }

  private static Object streamOf(Realm realm, Destination destination) {
    return destination instanceof StreamDestination custom
        ? Access.get(realm, custom.wrapper(), "stream")
        : ((StandardDestination) destination).stream();
  }

  private static Destination wrap(Realm realm, Object stream) {
    JsObject part = Host.of(realm).parts.get("internal/console");
    return new StreamDestination(realm, JsFunction.cast(part.get("Outlet")).construct(stream));
  }

  private static final class Method extends Code {
    private final String name;
    private final @Nullable Console bound;

    Method(String name, @Nullable Console bound) {
      this.name = name;
      this.bound = bound;
    }

    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      (bound != null ? bound : stateOf(self)).perform(name, arguments);
      return UNDEFINED;
    }

    private static Console stateOf(Object self) {
      for (JsObject link = self instanceof JsObject object ? object : null;
          link != null;
          link = link.getPrototypeOf()) {
        if (link.ownStored(STATE) instanceof Console console) {
          return console;
        }
      }
      throw NodeErrors.invalidThis("Console");
    }
  }
}
