package dev.badak.embed.api;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What scripts may use of one Java class. It never changes, so all contexts share it. */
final class HostClass {
  record Property(HostMethod getter, @Nullable HostMethod setter) {}

  private static final ClassValue<HostClass> ALL =
      new ClassValue<>() {
        @Override
        protected HostClass computeValue(Class<?> type) {
          return new HostClass(type);
        }
      };

  /** The overloads of each name, shortest first. */
  final Map<String, List<HostMethod>> methods = new TreeMap<>();

  final Map<String, Property> fields = new TreeMap<>();

  /** For a class whose objects are functions, what a call runs. */
  final @Nullable HostMethod function;

  /** For an interface, what an implementation must have. */
  final List<Method> abstractMethods;

  private final Class<?> type;

  private HostClass(Class<?> type) {
    this.type = type;
    this.abstractMethods = type.isInterface() ? abstractMethodsOf(type) : List.of();
    if (!type.isInterface()) {
      List<Method> exported = new ArrayList<>();
      collect(type, exported);
      exported.sort(Comparator.comparingInt(Method::getParameterCount));
      for (Method method : exported) {
        methods
            .computeIfAbsent(method.getName(), _ -> new ArrayList<>())
            .add(HostMethod.of(type, method));
      }
    }
    this.function = hasExports() ? null : functionOf(type);
  }

  static HostClass of(Class<?> type) {
    return ALL.get(type);
  }

  boolean hasExports() {
    return !methods.isEmpty() || !fields.isEmpty();
  }

  /** What a call runs, for any class that implements {@link HostFunction}. */
  HostMethod asHostFunction() {
    return function != null && type.getInterfaces()[0] == HostFunction.class
        ? function
        : AnyHostFunction.METHOD;
  }

  static <T extends AccessibleObject & Member> T opened(T member) {
    if (!member.trySetAccessible()) {
      Class<?> owner = member.getDeclaringClass();
      throw new IllegalArgumentException(
          "Badak cannot reach "
              + member
              + ". Add 'opens "
              + owner.getPackageName()
              + " to dev.badak.embed' to "
              + owner.getModule());
    }
    return member;
  }

  /** Visits subtypes first, whose declarations say most. */
  private void collect(Class<?> owner, List<Method> exported) {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.isAnnotationPresent(Export.class) && !method.isBridge()) {
        addUnlessOverridden(method, exported);
      }
    }
    for (Field field : owner.getDeclaredFields()) {
      if (field.isAnnotationPresent(Export.class)) {
        fields.computeIfAbsent(field.getName(), _ -> HostMethod.of(type, field));
      }
    }
    if (owner.getSuperclass() != null) {
      collect(owner.getSuperclass(), exported);
    }
    for (Class<?> implemented : owner.getInterfaces()) {
      collect(implemented, exported);
    }
  }

  private static void addUnlessOverridden(Method method, List<Method> exported) {
    for (Method other : exported) {
      if (other.getName().equals(method.getName())
          && other.getParameterCount() == method.getParameterCount()) {
        if (other.equals(method) || overrides(other, method)) {
          return;
        }
        throw new IllegalArgumentException(
            "Exported overloads must differ in their number of parameters: "
                + other
                + " and "
                + method);
      }
    }
    exported.add(method);
  }

  private static boolean overrides(Method later, Method earlier) {
    for (int i = 0; i < later.getParameterCount(); i++) {
      if (!earlier.getParameterTypes()[i].isAssignableFrom(later.getParameterTypes()[i])) {
        return false;
      }
    }
    return later.getDeclaringClass() != earlier.getDeclaringClass();
  }

  /** A thread is {@code Runnable} and a date is {@code Comparable}, yet neither is a function. */
  private static @Nullable HostMethod functionOf(Class<?> type) {
    Class<?>[] interfaces = type.getInterfaces();
    boolean isLambda = type.isSynthetic() && interfaces.length > 0;
    boolean isOnlyThat =
        type.getSuperclass() == Object.class
            && interfaces.length == 1
            && type != Thread.class
            && (type.isAnonymousClass()
                || interfaces[0].isAnnotationPresent(FunctionalInterface.class));
    List<Method> required = isLambda || isOnlyThat ? abstractMethodsOf(interfaces[0]) : List.of();
    return required.size() == 1 ? HostMethod.of(type, required.getFirst()) : null;
  }

  private static List<Method> abstractMethodsOf(Class<?> type) {
    return Arrays.stream(type.getMethods())
        .filter(method -> Modifier.isAbstract(method.getModifiers()) && !isOfObject(method))
        .toList();
  }

  private static boolean isOfObject(Method method) {
    return Arrays.stream(Object.class.getMethods())
        .anyMatch(
            own ->
                own.getName().equals(method.getName())
                    && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
  }

  private static final class AnyHostFunction {
    static final HostMethod METHOD =
        HostMethod.of(HostFunction.class, abstractMethodsOf(HostFunction.class).getFirst());
  }
}
