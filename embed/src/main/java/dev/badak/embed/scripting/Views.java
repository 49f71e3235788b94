package dev.badak.embed.scripting;

import dev.badak.embed.api.Value;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * Converts the values that pass through {@code javax.script}. It has no type for a script's object,
 * yet {@code invokeMethod} must be given one back, so objects and arrays are not copied but viewed.
 */
final class Views {
  private Views() {}

  static @Nullable Object toHost(Value value) {
    return switch (value.kind()) {
      case OBJECT -> new ObjectView(value);
      case ARRAY -> new ArrayView(value);
      default -> value.as(Object.class);
    };
  }

  static @Nullable Object toScript(@Nullable Object value) {
    return value instanceof ObjectView view
        ? view.object
        : value instanceof ArrayView view ? view.array : value;
  }

  /** As for any variable arguments of {@code javax.script}, a null array is an empty one. */
  static @Nullable Object[] toScript(@Nullable Object @Nullable [] values) {
    if (values == null) {
      return new Object[0];
    }
    @Nullable Object[] result = values;
    for (int i = 0; i < values.length; i++) {
      Object converted = toScript(values[i]);
      if (converted != values[i]) {
        result = result == values ? Arrays.copyOf(values, values.length, Object[].class) : result;
        result[i] = converted;
      }
    }
    return result;
  }

  private static final class ArrayView extends AbstractList<@Nullable Object>
      implements RandomAccess {
    final Value array;

    ArrayView(Value array) {
      this.array = array;
    }

    @Override
    public int size() {
      return (int) Math.min(array.get("length").asLong(), Integer.MAX_VALUE);
    }

    @Override
    public @Nullable Object get(int index) {
      return toHost(array.get(Objects.checkIndex(index, size())));
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object element) {
      Object before = get(index);
      array.set(index, toScript(element));
      return before;
    }

    @Override
    public void add(int index, @Nullable Object element) {
      array.invoke("splice", Objects.checkIndex(index, size() + 1), 0, toScript(element));
    }

    @Override
    public @Nullable Object remove(int index) {
      return toHost(array.invoke("splice", Objects.checkIndex(index, size()), 1).get(0));
    }
  }
}
