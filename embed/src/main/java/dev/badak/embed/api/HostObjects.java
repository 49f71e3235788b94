package dev.badak.embed.api;

import dev.badak.embed.api.HostObject.Identity;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Makes what one context's scripts see of Java's objects and functions. */
final class HostObjects {
  private final Session session;
  private final Map<HostClass, JsObject> prototypes = new HashMap<>();

  /** Each wrapper holds its own key, so an entry lasts while a script could compare the two. */
  private final Map<Identity, WeakReference<JsObject>> wrappers = new WeakHashMap<>();

  HostObjects(Session session) {
    this.session = session;
  }

  /** The Java object or function that a value stands for, if any. */
  static @Nullable Object targetOf(JsObject object) {
    Identity identity =
        object instanceof HostObject host
            ? host.identity
            : object instanceof JsFunction function && function.code instanceof HostCode code
                ? code.bound
                : null;
    return identity == null ? null : identity.target();
  }

  JsObject wrap(Object target) {
    Identity identity = new Identity(target);
    WeakReference<JsObject> known = wrappers.get(identity);
    JsObject wrapper = known == null ? null : known.get();
    if (wrapper == null) {
      HostClass type = HostClass.of(target.getClass());
      wrapper =
          type.function != null
              ? function("", type.function, identity)
              : new HostObject(prototypes.computeIfAbsent(type, this::prototypeOf), identity);
      wrappers.remove(identity);
      wrappers.put(identity, new WeakReference<>(wrapper));
    }
    return wrapper;
  }

  JsFunction function(String name, HostFunction function) {
    return function(
        name, HostClass.of(function.getClass()).asHostFunction(), new Identity(function));
  }

  private JsFunction function(String name, HostMethod method, @Nullable Identity bound) {
    return function(name, method.required, method.bind(session, bound));
  }

  private JsFunction function(String name, int length, Code code) {
    return new BuiltinFunction(session.realm(), code, name, length, false);
  }

  private JsObject prototypeOf(HostClass type) {
    JsObject prototype = session.realm().newObject();
    type.methods.forEach(
        (name, overloads) -> prototype.put(name, method(name, overloads), Attributes.HIDDEN));
    type.fields.forEach(
        (name, field) -> {
          JsFunction getter = function("get " + name, field.getter(), null);
          JsFunction setter =
              field.setter() == null ? null : function("set " + name, field.setter(), null);
          prototype.put(
              name, new Accessor(getter, setter), Attributes.ENUMERABLE | Attributes.CONFIGURABLE);
        });
    return prototype;
  }

  private JsFunction method(String name, List<HostMethod> overloads) {
    if (overloads.size() == 1) {
      return function(name, overloads.getFirst(), null);
    }
    List<HostCode> codes = overloads.stream().map(method -> method.bind(session, null)).toList();
    return function(name, overloads.getFirst().required, new Overloads(codes));
  }

  /** Calls the shortest overload that takes all the arguments, or else the longest. */
  private static final class Overloads extends Code {
    private final List<HostCode> byLength;

    Overloads(List<HostCode> byLength) {
      this.byLength = byLength;
    }

    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      for (HostCode code : byLength) {
        if (code.method.takes(arguments.length)) {
          return code.callN(callee, self, arguments);
        }
      }
      return byLength.getLast().callN(callee, self, arguments);
    }
  }
}
