package dev.badak.runtime.exotic;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.DescriptorObjects;
import dev.badak.runtime.value.Keys;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The internal methods of both kinds of proxy (ECMA-262
 * #sec-proxy-object-internal-methods-and-internal-slots). Each asks the handler, and then has
 * {@link Invariants} check that the answer does not contradict the target.
 *
 * <p>An instance never changes. Revoking makes the proxy drop it, so a trap that revokes its own
 * proxy still finishes against the same target.
 */
record Traps(Agent agent, JsObject target, JsObject handler) {
  /** The traps of a proxy, which has none once it is revoked. */
  static Traps live(@Nullable Traps traps, String operation) {
    if (traps == null) {
      throw Errors.typeError("Cannot perform '" + operation + "' on a proxy that has been revoked");
    }
    return traps;
  }

  static @Nullable JsObject getPrototypeOf(@Nullable Traps traps) {
    Traps live = live(traps, "getPrototypeOf");
    JsFunction trap = live.trap("getPrototypeOf");
    return trap == null
        ? live.target.getPrototypeOf()
        : Invariants.prototype(live.target, trap.call(live.handler, live.target));
  }

  static boolean setPrototypeOf(@Nullable Traps traps, @Nullable JsObject prototype) {
    Traps live = live(traps, "setPrototypeOf");
    JsFunction trap = live.trap("setPrototypeOf");
    if (trap == null) {
      return live.target.setPrototypeOf(prototype);
    }
    boolean done = live.agrees(trap, prototype == null ? NULL : prototype);
    if (done) {
      Invariants.prototypeSet(live.target, prototype);
    }
    return done;
  }

  static boolean isExtensible(@Nullable Traps traps) {
    Traps live = live(traps, "isExtensible");
    JsFunction trap = live.trap("isExtensible");
    return trap == null
        ? live.target.isExtensible()
        : Invariants.extensibility(
            live.target, Conversions.toBoolean(trap.call(live.handler, live.target)));
  }

  static boolean preventExtensions(@Nullable Traps traps) {
    Traps live = live(traps, "preventExtensions");
    JsFunction trap = live.trap("preventExtensions");
    if (trap == null) {
      return live.target.preventExtensions();
    }
    boolean done = Conversions.toBoolean(trap.call(live.handler, live.target));
    if (done) {
      Invariants.extensionsPrevented(live.target);
    }
    return done;
  }

  static @Nullable Descriptor getOwnProperty(@Nullable Traps traps, Object key) {
    Traps live = live(traps, "getOwnPropertyDescriptor");
    JsFunction trap = live.trap("getOwnPropertyDescriptor");
    return trap == null
        ? live.target.getOwnProperty(key)
        : Invariants.descriptor(
            live.target, key, trap.call(live.handler, live.target, Keys.toValue(key)));
  }

  static boolean defineOwnProperty(@Nullable Traps traps, Object key, Descriptor descriptor) {
    Traps live = live(traps, "defineProperty");
    JsFunction trap = live.trap("defineProperty");
    if (trap == null) {
      return live.target.defineOwnProperty(key, descriptor);
    }
    Object fields = DescriptorObjects.write(live.agent.realm, descriptor);
    boolean done =
        Conversions.toBoolean(trap.call(live.handler, live.target, Keys.toValue(key), fields));
    if (done) {
      Invariants.defined(live.target, key, descriptor);
    }
    return done;
  }

  static boolean has(@Nullable Traps traps, Object key) {
    Traps live = live(traps, "has");
    JsFunction trap = live.trap("has");
    if (trap == null) {
      return live.target.has(key);
    }
    boolean found = live.agrees(trap, Keys.toValue(key));
    if (!found) {
      Invariants.absent(live.target, key, live.target.getOwnProperty(key), "has", "falsish");
    }
    return found;
  }

  static Object get(@Nullable Traps traps, Object key, Object receiver) {
    Traps live = live(traps, "get");
    JsFunction trap = live.trap("get");
    return trap == null
        ? live.target.get(key, receiver)
        : Invariants.read(
            live.target, key, trap.call(live.handler, live.target, Keys.toValue(key), receiver));
  }

  static boolean set(@Nullable Traps traps, Object key, Object value, Object receiver) {
    Traps live = live(traps, "set");
    JsFunction trap = live.trap("set");
    if (trap == null) {
      return live.target.set(key, value, receiver);
    }
    boolean done =
        Conversions.toBoolean(
            trap.call(live.handler, live.target, Keys.toValue(key), value, receiver));
    if (done) {
      Invariants.written(live.target, key, value);
    }
    return done;
  }

  static boolean delete(@Nullable Traps traps, Object key) {
    Traps live = live(traps, "deleteProperty");
    JsFunction trap = live.trap("deleteProperty");
    if (trap == null) {
      return live.target.delete(key);
    }
    boolean done = live.agrees(trap, Keys.toValue(key));
    if (done) {
      Invariants.absent(
          live.target, key, live.target.getOwnProperty(key), "deleteProperty", "truish");
    }
    return done;
  }

  static List<Object> ownKeys(@Nullable Traps traps) {
    Traps live = live(traps, "ownKeys");
    JsFunction trap = live.trap("ownKeys");
    return trap == null
        ? live.target.ownKeys()
        : Invariants.keys(live.target, trap.call(live.handler, live.target));
  }

  static Object apply(@Nullable Traps traps, Object self, Object[] arguments) {
    Traps live = live(traps, "apply");
    JsFunction trap = live.trap("apply");
    return trap == null
        ? ((JsFunction) live.target).apply(self, arguments)
        : trap.call(live.handler, live.target, self, live.toArray(arguments));
  }

  static JsObject construct(@Nullable Traps traps, JsFunction newTarget, Object[] arguments) {
    Traps live = live(traps, "construct");
    JsFunction trap = live.trap("construct");
    JsFunction target = (JsFunction) live.target;
    if (trap == null) {
      return target.code.construct(target, newTarget, arguments);
    }
    if (trap.call(live.handler, target, live.toArray(arguments), newTarget)
        instanceof JsObject result) {
      return result;
    }
    throw Errors.typeError("proxy [[Construct]] must return an object");
  }

  private @Nullable JsFunction trap(String name) {
    // A handler can make a prototype chain endless, and the loops that walk one do not poll.
    agent.interrupts.poll();
    return Access.getMethod(agent.realm, handler, name);
  }

  private boolean agrees(JsFunction trap, Object argument) {
    return Conversions.toBoolean(trap.call(handler, target, argument));
  }

  private JsArray toArray(Object[] arguments) {
    return JsArray.of(agent.realm, Arrays.copyOf(arguments, arguments.length, Object[].class));
  }
}
