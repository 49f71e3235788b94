package dev.badak.embed.api;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.embed.api.HostMethod.Direct;
import dev.badak.embed.api.HostObject.Identity;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.value.Numbers;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * Calls a Java method that has few parameters. This class is only a pattern: each method gets a
 * hidden copy of it, in which the method is a constant. HotSpot can then inline the method into
 * compiled JavaScript, and drop the conversions. It drops a box only if no check comes before the
 * unboxing, which is why the receiver is checked last, inside the handle.
 */
final class DirectCode extends HostCode {
  private static final Direct DIRECT = constants();

  DirectCode(HostMethod method, Session session, @Nullable Identity bound) {
    super(method, session, bound);
  }

  private static Direct constants() {
    try {
      return requireNonNull(
          MethodHandles.classData(
              MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Direct.class));
    } catch (IllegalAccessException impossible) {
      throw new LinkageError("cannot read the constants", impossible);
    }
  }

  @Override
  HostCode copyFor(Session other, @Nullable Identity target) {
    return new DirectCode(method, other, target);
  }

  @Override
  public Object call0(JsFunction callee, Object self) {
    return call4(callee, self, UNDEFINED, UNDEFINED, UNDEFINED, UNDEFINED);
  }

  @Override
  public Object call1(JsFunction callee, Object self, Object a) {
    return call4(callee, self, a, UNDEFINED, UNDEFINED, UNDEFINED);
  }

  @Override
  public Object call2(JsFunction callee, Object self, Object a, Object b) {
    return call4(callee, self, a, b, UNDEFINED, UNDEFINED);
  }

  @Override
  public Object call3(JsFunction callee, Object self, Object a, Object b, Object c) {
    return call4(callee, self, a, b, c, UNDEFINED);
  }

  @Override
  public Object call4(JsFunction callee, Object self, Object a, Object b, Object c, Object d) {
    try {
      Object result =
          (Object)
              DIRECT
                  .handle()
                  .invokeExact(
                      (HostCode) this,
                      self,
                      convert(a, DIRECT.a()),
                      convert(b, DIRECT.b()),
                      convert(c, DIRECT.c()),
                      convert(d, DIRECT.d()));
      return DIRECT.isVoid()
          ? UNDEFINED
          : result instanceof Integer ? result : session.toScript.convert(result);
    } catch (Throwable failure) {
      throw Failures.toThrow(session, failure);
    }
  }

  @Override
  public int intArity() {
    return DIRECT.onInts() == null ? -1 : method.required;
  }

  @Override
  public int callInts(Object self, int a, int b, int c, int d) {
    try {
      return (int) requireNonNull(DIRECT.onInts()).invokeExact((HostCode) this, self, a, b, c, d);
    } catch (Throwable failure) {
      throw Failures.toThrow(session, failure);
    }
  }

  private @Nullable Object convert(Object value, Type type) {
    boolean isAsIs =
        type == void.class
            || (value instanceof Integer && (type == int.class || type == Object.class))
            || (Numbers.isNumber(value) && type == double.class)
            || (value instanceof String && (type == String.class || type == Object.class));
    return isAsIs ? value : session.toJava.convert(value, type);
  }
}
