package dev.badak.node.trace;

import dev.badak.runtime.value.NumberText;
import dev.badak.stdlib.json.JsonStrings;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes maps, collections, records and plain values as JSON. A null member is left out. */
public final class Json {
  private final StringBuilder out = new StringBuilder();

  private Json() {}

  public static String of(Object value) {
    Json json = new Json();
    json.write(value);
    return json.out.toString();
  }

  private void write(@Nullable Object value) {
    switch (value) {
      case null -> out.append("null");
      // Every fraction here is of a millisecond, so three places are enough.
      case Double number -> out.append(NumberText.format(Math.rint(number * 1000) / 1000));
      case Number _, Boolean _ -> out.append(value);
      case Record record -> write(Records.fieldsOf(record));
      case Map<?, ?> members -> {
        out.append('{');
        members.forEach(this::writeMember);
        end('}');
      }
      case Collection<?> elements -> {
        out.append('[');
        for (Object element : elements) {
          write(element);
          out.append(',');
        }
        end(']');
      }
      default -> JsonStrings.quote(out, value.toString());
    }
  }

  private void writeMember(Object key, @Nullable Object value) {
    if (value != null) {
      JsonStrings.quote(out, key.toString()).append(':');
      write(value);
      out.append(',');
    }
  }

  private void end(char bracket) {
    if (out.charAt(out.length() - 1) == ',') {
      out.setLength(out.length() - 1);
    }
    out.append(bracket);
  }
}
