package dev.badak.node.trace;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads any record, so that no printer needs to list the kinds of event or of syntax. */
final class Records {
  private static final ClassValue<RecordComponent[]> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
          RecordComponent[] components = type.getRecordComponents();
          for (RecordComponent component : components) {
            component.getAccessor().setAccessible(true);
          }
          return components;
        }
      };

  private Records() {}

  static Map<String, @Nullable Object> fieldsOf(Record record) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    try {
      for (RecordComponent component : COMPONENTS.get(record.getClass())) {
        fields.put(component.getName(), component.getAccessor().invoke(record));
      }
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError("cannot read " + record.getClass(), impossible);
    }
    return fields;
  }
}
