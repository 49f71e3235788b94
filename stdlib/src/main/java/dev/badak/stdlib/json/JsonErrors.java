package dev.badak.stdlib.json;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import java.util.List;

/** The errors of JSON, worded as in V8. */
final class JsonErrors {
  /** How many characters are quoted on each side of an unexpected one. */
  private static final int CONTEXT = 10;

  private JsonErrors() {}

  static JsException at(String text, int position, String problem) {
    int line = 1;
    int lineStart = 0;
    for (int i = 0; i < position; i++) {
      if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
        line++;
        lineStart = i + 1;
      }
    }
    int column = position - lineStart + 1;
    return Errors.syntaxError(
        problem + " at position " + position + " (line " + line + " column " + column + ")");
  }

  static JsException unexpected(String text, int position) {
    if (position == text.length()) {
      return Errors.syntaxError("Unexpected end of JSON input");
    }
    char c = text.charAt(position);
    if (c == '"' || c == '-' || (c >= '0' && c <= '9')) {
      return at(
          text, position, c == '"' ? "Unexpected string in JSON" : "Unexpected number in JSON");
    }
    return Errors.syntaxError(
        switch (text) {
              case "undefined", "NaN", "Infinity", "[object Object]" -> '"' + text + '"';
              default -> "Unexpected token '" + c + "', " + excerpt(text, position);
            }
            + " is not valid JSON");
  }

  /**
   * The error for an object that contains itself.
   *
   * @param objects the path from that object down
   * @param keys for each of them, the key that leads on from it
   */
  static JsException circular(List<JsObject> objects, List<Object> keys) {
    StringBuilder message = new StringBuilder("Converting circular structure to JSON");
    message.append("\n    --> starting at ").append(describe(objects.getFirst()));
    for (int i = 1; i < objects.size(); i++) {
      if (i <= 2 || i == objects.size() - 1) {
        message
            .append("\n    |     ")
            .append(describeKey(keys.get(i - 1)))
            .append(" -> ")
            .append(describe(objects.get(i)));
      } else if (i == 3) {
        message.append("\n    |     ...");
      }
    }
    return Errors.typeError(
        message + "\n    --- " + describeKey(keys.getLast()) + " closes the circle");
  }

  private static String excerpt(String text, int position) {
    boolean whole = text.length() <= 2 * CONTEXT;
    boolean fromStart = whole || position < CONTEXT;
    boolean toEnd = whole || position >= text.length() - CONTEXT;
    return (fromStart ? "\"" : "...\"")
        + text.substring(
            fromStart ? 0 : position - CONTEXT, toEnd ? text.length() : position + CONTEXT)
        + (toEnd ? "\"" : "\"...");
  }

  private static String describe(JsObject object) {
    String name = Errors.constructorName(object);
    return "object with constructor '" + (name.isEmpty() ? "Object" : name) + "'";
  }

  private static String describeKey(Object key) {
    return key instanceof Integer ? "index " + key : "property '" + key + "'";
  }
}
