package dev.badak.runtime.builtin;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Symbol;

/** The base of the generated tables: the code of the {@link Builtin} with a given number. */
public abstract class BuiltinCode extends Code {
  /**
   * How compiled code calls a built-in directly.
   *
   * @param name its class and method, such as {@code MathObject.floor}
   * @param bridge the table's public static method for it
   * @param arity its parameters after the realm and receiver, or -1 for an array of all arguments
   */
  public record Signature(String name, String bridge, int arity, Class<?> returns, boolean pure) {}

  protected final int id;
  private boolean constructor;

  /** The first call may load classes, and so needs room on the stack. */
  private boolean called;

  protected BuiltinCode(int id) {
    this.id = id;
  }

  public abstract Signature signature();

  protected abstract Object dispatch(
      Realm realm, Object self, Object a, Object b, Object c, Object d, int count);

  protected abstract Object dispatch(Realm realm, Object self, Object[] arguments);

  protected static BuiltinFunction function(
      Realm realm, BuiltinCode code, Builtin.Kind kind, String name, int length) {
    code.constructor = kind == Builtin.Kind.CONSTRUCTOR;
    String prefix =
        kind == Builtin.Kind.GETTER ? "get " : kind == Builtin.Kind.SETTER ? "set " : "";
    int arity = kind == Builtin.Kind.SETTER ? 1 : length;
    return new BuiltinFunction(
        realm, code, prefix.concat(Keys.functionName(key(name))), arity, code.constructor);
  }

  protected static void define(
      Realm realm,
      JsObject target,
      BuiltinCode code,
      Builtin.Kind kind,
      String name,
      int length,
      int attributes,
      String... aliases) {
    BuiltinFunction function = function(realm, code, kind, name, length);
    Object key = key(name);
    Object stored = function;
    if (kind != Builtin.Kind.METHOD) {
      Accessor other =
          target.ownStored(key) instanceof Accessor pair ? pair : new Accessor(null, null);
      stored =
          kind == Builtin.Kind.GETTER
              ? new Accessor(function, other.setter())
              : new Accessor(other.getter(), function);
    }
    int chosen = attributes < 0 ? Attributes.HIDDEN : attributes;
    target.put(key, stored, chosen);
    for (String alias : aliases) {
      target.put(key(alias), stored, chosen);
    }
  }

  private static Object key(String name) {
    if (name.startsWith("@@")) {
      String description = "Symbol.".concat(name.substring(2));
      for (Symbol symbol : Symbol.WELL_KNOWN) {
        if (description.equals(symbol.description())) {
          return symbol;
        }
      }
      throw new IllegalArgumentException("no well-known symbol " + name);
    }
    return name;
  }

  @Override
  public final Object call0(JsFunction callee, Object self) {
    return call(callee, self, UNDEFINED, UNDEFINED, UNDEFINED, UNDEFINED, 0);
  }

  @Override
  public final Object call1(JsFunction callee, Object self, Object a) {
    return call(callee, self, a, UNDEFINED, UNDEFINED, UNDEFINED, 1);
  }

  @Override
  public final Object call2(JsFunction callee, Object self, Object a, Object b) {
    return call(callee, self, a, b, UNDEFINED, UNDEFINED, 2);
  }

  @Override
  public final Object call3(JsFunction callee, Object self, Object a, Object b, Object c) {
    return call(callee, self, a, b, c, UNDEFINED, 3);
  }

  @Override
  public final Object call4(
      JsFunction callee, Object self, Object a, Object b, Object c, Object d) {
    return call(callee, self, a, b, c, d, 4);
  }

  @Override
  public final Object callN(JsFunction callee, Object self, Object[] arguments) {
    return enter(callee.realm, constructor ? UNDEFINED : self, arguments);
  }

  @Override
  public final JsObject construct(JsFunction callee, JsFunction newTarget, Object[] arguments) {
    return (JsObject) enter(callee.realm, newTarget, arguments);
  }

  private Object call(
      JsFunction callee, Object self, Object a, Object b, Object c, Object d, int count) {
    Realm realm = callee.realm;
    // An interpreted loop polls too seldom if each turn calls a long built-in.
    realm.agent.interrupts.poll();
    if (called && realm.agent.realm == realm) {
      return dispatch(realm, constructor ? UNDEFINED : self, a, b, c, d, count);
    }
    return callN(callee, self, pack(a, b, c, d, count));
  }

  private Object enter(Realm realm, Object self, Object[] arguments) {
    if (!called) {
      StackRoom.ensureAmple();
      called = true;
    }
    Agent agent = realm.agent;
    Realm caller = agent.realm;
    if (caller == realm) {
      return dispatch(realm, self, arguments);
    }
    agent.realm = realm;
    try {
      return dispatch(realm, self, arguments);
    } finally {
      agent.realm = caller;
    }
  }
}
