package dev.badak.embed.api;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Implements a Java interface with a JavaScript function, or with the methods of an object. */
final class ScriptProxy implements InvocationHandler {
  private final Value value;

  /** The interface, with its type arguments if they are known. */
  private final Type type;

  /** Whether the value itself is the one abstract method. */
  private final boolean isFunction;

  private ScriptProxy(Value value, Type type, boolean isFunction) {
    this.value = value;
    this.type = type;
    this.isFunction = isFunction;
  }

  static Object create(Value value, Type type, Class<?> erased) {
    List<Method> required = HostClass.of(erased).abstractMethods;
    boolean isFunction = value.raw instanceof JsFunction && required.size() == 1;
    if (erased.isSealed()) {
      throw ToPrimitive.mismatch(value.raw, erased);
    }
    for (Method method : isFunction ? List.<Method>of() : required) {
      if (!hasMethod(value, method)) {
        throw new ClassCastException(
            ToPrimitive.mismatch(value.raw, erased).getMessage()
                + ": it has no method "
                + method.getName());
      }
    }
    return Proxy.newProxyInstance(
        erased.getClassLoader(), new Class<?>[] {erased}, new ScriptProxy(value, type, isFunction));
  }

  /** What a proxy from {@link #create} stands for; null for any other object. */
  static @Nullable Value valueOf(Object object) {
    return object instanceof Proxy
            && Proxy.isProxyClass(object.getClass())
            && Proxy.getInvocationHandler(object) instanceof ScriptProxy handler
        ? handler.value
        : null;
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] given)
      throws Throwable {
    @Nullable Object[] arguments = given == null ? Code.NO_ARGUMENTS : given;
    Session session = value.session;
    if (method.getDeclaringClass() == Object.class) {
      return switch (method.getName()) {
        case "equals" -> arguments[0] != null && value.equals(valueOf(arguments[0]));
        case "hashCode" -> value.hashCode();
        default -> value.toString();
      };
    } else if (method.isDefault()
        && (isFunction || !session.compute(() -> hasMethod(value, method)))) {
      return invokeDefault(proxy, method, arguments);
    }
    return session.<@Nullable Object>compute(
        () -> {
          Object result =
              isFunction
                  ? session.toScript.call((JsFunction) value.raw, UNDEFINED, arguments)
                  : session.toScript.call(value.method(method.getName()), value.raw, arguments);
          return session.toJava.convert(result, resultType(method));
        });
  }

  /** For a {@code Supplier<Point>}, that is {@code Point} rather than {@code T}. */
  private Type resultType(Method method) {
    Type declared = method.getGenericReturnType();
    if (type instanceof ParameterizedType generic) {
      int index = List.of(((Class<?>) generic.getRawType()).getTypeParameters()).indexOf(declared);
      return index < 0 ? declared : generic.getActualTypeArguments()[index];
    }
    return declared;
  }

  private static boolean hasMethod(Value value, Method method) {
    return ((JsObject) value.raw).get(method.getName()) instanceof JsFunction;
  }

  private static @Nullable Object invokeDefault(
      Object proxy, Method method, @Nullable Object[] arguments) throws Throwable {
    Class<?> owner = method.getDeclaringClass();
    if (Modifier.isPublic(owner.getModifiers())) {
      return InvocationHandler.invokeDefault(proxy, method, arguments);
    }
    ScriptProxy.class.getModule().addReads(owner.getModule());
    return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
        .unreflectSpecial(method, owner)
        .asFixedArity()
        .bindTo(proxy)
        .invokeWithArguments(arguments);
  }
}
