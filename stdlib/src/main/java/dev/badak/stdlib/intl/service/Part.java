package dev.badak.stdlib.intl.service;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Realm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of formatted text.
 *
 * @param detail the unit that it counts, or the end of a range that it comes from
 */
public record Part(String type, String value, @Nullable String detail) {
  public static final String LITERAL = "literal";
  public static final String SHARED = "shared";

  public Part(String type, String value) {
    this(type, value, null);
  }

  public Part with(String detail) {
    return new Part(type, value, detail);
  }

  public boolean isLiteral() {
    return type.equals(LITERAL);
  }

  public static String join(List<Part> parts) {
    StringBuilder text = new StringBuilder();
    for (Part part : parts) {
      Errors.checkStringLength((long) text.length() + part.value.length());
      text.append(part.value);
    }
    return text.toString();
  }

  /** The result of {@code formatToParts}. */
  public static JsArray toArray(Realm realm, List<Part> parts) {
    return toArray(realm, parts, "unit");
  }

  /** The result of {@code formatRangeToParts}. */
  public static JsArray toRangeArray(Realm realm, List<Part> parts) {
    return toArray(realm, parts, "source");
  }

  private static JsArray toArray(Realm realm, List<Part> parts, String detailName) {
    Object[] objects = new Object[parts.size()];
    for (int i = 0; i < objects.length; i++) {
      Part part = parts.get(i);
      objects[i] =
          new Report(realm)
              .add("type", part.type)
              .add("value", part.value)
              .add(detailName, part.detail)
              .build();
    }
    return JsArray.of(realm, objects);
  }
}
