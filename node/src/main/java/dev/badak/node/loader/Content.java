package dev.badak.node.loader;

import dev.badak.node.resolve.Disk;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Strings;
import org.jspecify.annotations.Nullable;

/**
 * What loading a module gives.
 *
 * @param format one of {@link Formats}; null if the syntax is to decide
 * @param text null for a built-in module, and for CommonJS that {@code require} is to read
 */
record Content(@Nullable String format, @Nullable String text) {
  /** From the checked result of a load hook. */
  static Content of(Object result) {
    JsObject fields = (JsObject) result;
    String text = stringOrNull(fields.get("source"));
    return new Content(
        stringOrNull(fields.get("format")), text == null ? null : Disk.withoutMark(text));
  }

  static @Nullable String stringOrNull(Object value) {
    return Strings.isString(value) ? Strings.flat(value) : null;
  }
}
