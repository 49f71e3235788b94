package dev.badak.embed.api;

import static java.util.Objects.requireNonNull;

import dev.badak.embed.api.HostObject.Identity;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Java method, or one half of a field, that scripts may call. All contexts share it. */
final class HostMethod {
  /** The most parameters that {@link Direct} has room for. */
  static final int MAX_DIRECT = 4;

  /**
   * All that a copy of {@link DirectCode} needs. HotSpot trusts the fields of a record not to
   * change.
   *
   * @param handle takes the code, {@code this} and four arguments, of which it uses the first few
   * @param onInts the same with ints for the arguments and the result, if the method is so declared
   * @param a the type of the first parameter, or void if there is none; likewise the others
   */
  record Direct(
      MethodHandle handle,
      @Nullable MethodHandle onInts,
      boolean isVoid,
      Type a,
      Type b,
      Type c,
      Type d) {}

  /** The class of the receivers. */
  final Class<?> owner;

  final List<Type> parameters;

  /** The parameters before any that takes the rest. */
  final int required;

  /** The type of each of the rest, and its class; null unless it takes any number. */
  final @Nullable Type rest;

  final Class<?> restClass;
  final boolean isVoid;
  final boolean returnsInt;

  /** Takes the receiver and an array of the arguments. */
  final MethodHandle spreader;

  /** Takes the receiver as an object, and the arguments as they are declared. */
  private final MethodHandle typed;

  /** What makes its {@link DirectCode}s. Two threads may race to make it, harmlessly. */
  private volatile @Nullable HostCode direct;

  private HostMethod(
      Class<?> owner,
      Member member,
      MethodHandle handle,
      List<Type> parameters,
      boolean isVarArgs) {
    this.owner = owner;
    this.parameters = parameters;
    this.required = parameters.size() - (isVarArgs ? 1 : 0);
    this.restClass = isVarArgs ? handle.type().lastParameterType().componentType() : void.class;
    this.rest =
        !isVarArgs
            ? null
            : parameters.getLast() instanceof GenericArrayType array
                ? array.getGenericComponentType()
                : restClass;
    this.isVoid = handle.type().returnType() == void.class;
    this.returnsInt = handle.type().returnType() == int.class;
    MethodHandle withReceiver =
        Modifier.isStatic(member.getModifiers())
            ? MethodHandles.dropArguments(handle.asFixedArity(), 0, Object.class)
            : handle.asFixedArity();
    this.typed = withReceiver.asType(withReceiver.type().changeParameterType(0, Object.class));
    this.spreader =
        typed.asType(typed.type().generic()).asSpreader(Object[].class, parameters.size());
  }

  static HostMethod of(Class<?> owner, Method method) {
    try {
      return new HostMethod(
          owner,
          method,
          MethodHandles.lookup().unreflect(HostClass.opened(method)),
          List.of(method.getGenericParameterTypes()),
          method.isVarArgs());
    } catch (IllegalAccessException impossible) {
      throw new LinkageError("cannot call " + method, impossible);
    }
  }

  static HostClass.Property of(Class<?> owner, Field field) {
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    try {
      MethodHandle getter = lookup.unreflectGetter(HostClass.opened(field));
      List<Type> type = List.of(field.getGenericType());
      return new HostClass.Property(
          new HostMethod(owner, field, getter, List.of(), false),
          Modifier.isFinal(field.getModifiers())
              ? null
              : new HostMethod(owner, field, lookup.unreflectSetter(field), type, false));
    } catch (IllegalAccessException impossible) {
      throw new LinkageError("cannot use " + field, impossible);
    }
  }

  boolean takes(int arguments) {
    return rest != null || arguments <= required;
  }

  /** Its code in one context. Unless it is bound to an object, it is called on {@code this}. */
  HostCode bind(Session session, @Nullable Identity bound) {
    if (rest != null || required > MAX_DIRECT) {
      return new HostCode(this, session, bound);
    }
    HostCode maker = direct;
    if (maker == null) {
      maker = defineDirectCode();
      direct = maker;
    }
    return maker.copyFor(session, bound);
  }

  @SuppressWarnings("NullAway") // The first instance only makes others, and so has no session.
  private HostCode defineDirectCode() {
    try (InputStream template = HostMethod.class.getResourceAsStream("DirectCode.class")) {
      boolean isOnInts = returnsInt && parameters.stream().allMatch(type -> type == int.class);
      Direct constants =
          new Direct(
              directHandle(Object.class),
              isOnInts ? directHandle(int.class) : null,
              isVoid,
              type(0),
              type(1),
              type(2),
              type(3));
      Class<?> copy =
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(
                  requireNonNull(template).readAllBytes(), constants, true)
              .lookupClass();
      return (HostCode) copy.getDeclaredConstructors()[0].newInstance(this, null, null);
    } catch (IOException | ReflectiveOperationException impossible) {
      throw new LinkageError("cannot copy DirectCode", impossible);
    }
  }

  /** It takes the code, {@code this} and four values of the type, and returns one. */
  private MethodHandle directHandle(Class<?> type) throws ReflectiveOperationException {
    MethodHandle receiver =
        MethodHandles.lookup()
            .findVirtual(
                HostCode.class,
                "receiver",
                MethodType.methodType(Object.class, Object.class, Class.class));
    MethodHandle checked =
        MethodHandles.collectArguments(typed, 0, MethodHandles.insertArguments(receiver, 2, owner));
    return MethodHandles.dropArguments(
        checked.asType(
            MethodType.methodType(type, HostCode.class, Object.class)
                .appendParameterTypes(Collections.nCopies(required, type))),
        required + 2,
        Collections.nCopies(MAX_DIRECT - required, type));
  }

  private Type type(int index) {
    return index < required ? parameters.get(index) : void.class;
  }
}
