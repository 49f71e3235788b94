package dev.badak.node.vm;

import static dev.badak.runtime.object.Attributes.HIDDEN;
import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNullElse;

import dev.badak.grammar.source.Source;
import dev.badak.interpreter.lowering.Parsing;
import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.List;

/** What {@code vm.js} and the REPL stand on. A context of undefined is the main one. */
public final class VmBinding {
  /** Holds the realm, on the object that stands for a context. */
  private static final Symbol REALM = Symbol.privateName("realm");

  private VmBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    VmBindingTable.install(realm, binding);
    return binding;
  }

  /** Without a sandbox the global object is an ordinary one, and stands for the context itself. */
  @Builtin(name = "createContext")
  static Object createContext(
      Realm realm, Object self, Object sandbox, Object allowsEval, Object hasOwnJobs) {
    StackRoom.ensureAmple();
    Realm made =
        sandbox instanceof JsObject given
            ? realm.agent.createRealm(prototype -> new SandboxGlobal(prototype, given))
            : realm.agent.createRealm();
    made.allowsEval = toBoolean(allowsEval);
    if (toBoolean(hasOwnJobs)) {
      made.keepOwnJobs();
    }
    made.global.putLazy("console", new SilentConsole(made), HIDDEN);
    JsObject context = sandbox instanceof JsObject given ? given : made.global;
    context.put(REALM, made);
    return context;
  }

  @Builtin(name = "isContext")
  static boolean isContext(Realm realm, Object self, Object value) {
    return value instanceof JsObject object && object.hasOwn(REALM);
  }

  @Builtin(name = "parse")
  static Object parse(Realm realm, Object self, Object source, Object mayAwait) {
    return ParsedScript.parse(realm, toSource(source), toBoolean(mayAwait));
  }

  @Builtin(name = "run")
  static Object run(
      Realm realm,
      Object self,
      Object script,
      Object context,
      Object timeout,
      Object breakOnSigint) {
    return Watchdog.run(
        realm,
        (long) Numbers.unbox(timeout),
        toBoolean(breakOnSigint),
        () -> ((ParsedScript) script).runIn(realmOf(realm, context)));
  }

  @Builtin(name = "compileFunction")
  static Object compileFunction(
      Realm realm, Object self, Object source, Object parameters, Object context) {
    List<String> names = new ArrayList<>();
    for (Object name : Access.listFromArrayLike(parameters)) {
      names.add(toText(name));
    }
    return Host.of(realm).engine.compileFunction(realmOf(realm, context), toSource(source), names);
  }

  @Builtin(name = "takeExcerpt")
  static Object takeExcerpt(Realm realm, Object self, Object error) {
    return requireNonNullElse(Parsing.takeExcerpt(error), UNDEFINED);
  }

  @Builtin(name = "hash")
  static int hash(Realm realm, Object self, Object text) {
    return toText(text).hashCode();
  }

  @Builtin(name = "isIncomplete")
  static boolean isIncomplete(Realm realm, Object self, Object text) {
    StackRoom.ensureAmple();
    return ParsedScript.isIncomplete(toText(text));
  }

  /** The global object, and the values of the top-level lexical variables. */
  @Builtin(name = "scopeOf")
  static Object scopeOf(Realm realm, Object self, Object context) {
    Realm target = realmOf(realm, context);
    JsObject lexicals = JsObject.create(null);
    target
        .lexicals()
        .forEach((name, cell) -> lexicals.put(name, requireNonNullElse(cell.value, UNDEFINED)));
    JsObject scope = realm.newObject();
    scope.put("global", target.global);
    scope.put("lexicals", lexicals);
    return scope;
  }

  /** The object's own keys that are neither indices nor symbols. */
  @Builtin(name = "namedKeys")
  static Object namedKeys(Realm realm, Object self, Object value) {
    JsObject object = (JsObject) value;
    List<Object> keys = object.keysBesideList();
    keys.removeIf(key -> !(key instanceof String));
    if (object instanceof JsArray) {
      keys.add("length");
    }
    return JsArray.copyOf(realm, keys);
  }

  private static Realm realmOf(Realm main, Object context) {
    return context instanceof JsObject object && object.ownStored(REALM) instanceof Realm own
        ? own
        : main;
  }

  private static Source toSource(Object description) {
    JsObject fields = (JsObject) description;
    return new Source(
        toText(fields.get("filename")),
        toText(fields.get("code")),
        Conversions.toInt32(fields.get("lineOffset")),
        Conversions.toInt32(fields.get("columnOffset")),
        fields.get("importer"));
  }

  /** As in Node, a context has a console that only a debugger would hear. */
  private static final class SilentConsole extends LazyValue {
    private static final String METHODS =
        "debug error info log warn dir dirxml table trace group groupCollapsed groupEnd clear count"
            + " countReset assert profile profileEnd time timeLog timeEnd timeStamp";

    private final Realm realm;

    SilentConsole(Realm realm) {
      this.realm = realm;
    }

    @Override
    protected Object create() {
      JsObject console = realm.newObject();
      for (String name : METHODS.split(" ", -1)) {
        console.put(name, NativeClosure.create(realm, name, 0, (_, _) -> UNDEFINED));
      }
      return console;
    }
  }
}
