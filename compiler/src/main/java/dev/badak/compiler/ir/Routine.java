package dev.badak.compiler.ir;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A public Java method or constructor that compiled code calls. It is looked up at its first use.
 */
public final class Routine {
  /** The parameters start with the receiver, if there is one. */
  public record Signature(
      List<Class<?>> parameters, Class<?> returns, boolean isStatic, String descriptor) {
    static Signature of(@Nullable Class<?> receiver, Class<?>[] declared, Class<?> returns) {
      StringBuilder descriptor = new StringBuilder("(");
      List<Class<?>> parameters = new ArrayList<>();
      if (receiver != null) {
        parameters.add(receiver);
      }
      for (Class<?> parameter : declared) {
        parameters.add(parameter);
        descriptor.append(parameter.descriptorString());
      }
      return new Signature(
          parameters,
          returns,
          receiver == null,
          descriptor.append(')').append(returns.descriptorString()).toString());
    }
  }

  public static final String CONSTRUCTOR = "<init>";

  /** The name of the generated class's own static method; see {@link Graph#parameters}. */
  public static final String BODY = "body";

  public final Class<?> owner;
  public final String name;
  public final Effect effect;
  private final Class<?>[] declared;
  private volatile @Nullable Signature signature;

  /** The parameters need to be given only if the name is overloaded. */
  public Routine(Class<?> owner, String name, Effect effect, Class<?>... parameters) {
    this.owner = owner;
    this.name = name;
    this.effect = effect;
    this.declared = parameters;
  }

  public static Routine constructor(Class<?> owner, Class<?>... parameters) {
    Routine routine = new Routine(owner, CONSTRUCTOR, Effect.ALLOCATES, parameters);
    routine.signature = Signature.of(null, parameters, void.class);
    return routine;
  }

  /** A static method whose whole signature is known, so that it need not be looked up. */
  public static Routine known(
      Class<?> owner, String name, Effect effect, Class<?> returns, Class<?>... parameters) {
    Routine routine = new Routine(owner, name, effect, parameters);
    routine.signature = Signature.of(null, parameters, returns);
    return routine;
  }

  public Signature signature() {
    Signature known = signature;
    if (known == null) {
      Method method = find();
      known =
          Signature.of(
              Modifier.isStatic(method.getModifiers()) ? null : owner,
              method.getParameterTypes(),
              method.getReturnType());
      signature = known;
    }
    return known;
  }

  private Method find() {
    Method found = null;
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().equals(name) && Modifier.isPublic(method.getModifiers())) {
        if (Arrays.equals(method.getParameterTypes(), declared)) {
          return method;
        }
        found = declared.length == 0 ? method : null;
      }
    }
    return requireNonNull(found, name);
  }

  @Override
  public String toString() {
    return owner.getSimpleName() + "." + name;
  }
}
