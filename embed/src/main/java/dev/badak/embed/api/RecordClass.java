package dev.badak.embed.api;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes apart and makes the records of one class. */
final class RecordClass {
  private static final ClassValue<RecordClass> ALL =
      new ClassValue<>() {
        @Override
        protected RecordClass computeValue(Class<?> type) {
          return new RecordClass(type);
        }
      };

  final List<RecordComponent> components;
  private final List<Method> accessors;
  private final Constructor<?> constructor;

  private RecordClass(Class<?> type) {
    this.components = List.of(type.getRecordComponents());
    this.accessors =
        components.stream().map(RecordComponent::getAccessor).map(HostClass::opened).toList();
    Class<?>[] types = components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
    try {
      this.constructor = HostClass.opened(type.getDeclaredConstructor(types));
    } catch (NoSuchMethodException impossible) {
      throw new LinkageError("a record has no canonical constructor", impossible);
    }
  }

  static RecordClass of(Class<?> type) {
    return ALL.get(type);
  }

  @Nullable Object read(Record record, int component) {
    try {
      return accessors.get(component).invoke(record);
    } catch (ReflectiveOperationException failure) {
      throw unwrap(failure);
    }
  }

  Object construct(@Nullable Object[] values) {
    try {
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException failure) {
      throw unwrap(failure);
    }
  }

  /** A record's own code throws nothing that is checked. */
  private static RuntimeException unwrap(ReflectiveOperationException failure) {
    Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
    if (cause instanceof Error error) {
      throw error;
    }
    return cause instanceof RuntimeException thrown ? thrown : new IllegalStateException(cause);
  }
}
