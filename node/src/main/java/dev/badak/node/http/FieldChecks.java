package dev.badak.node.http;

import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.value.Strings;

/** Refuses to send a name or a value that could be taken for anything more than that. */
enum FieldChecks {
  HEADER("Header name", "header"),
  TRAILER("Trailer name", "trailer");

  private final String label;
  private final String kind;

  FieldChecks(String label, String kind) {
    this.label = label;
    this.kind = kind;
  }

  FieldName name(FieldNames names, Object given) {
    return token(names, given, label);
  }

  static FieldName token(FieldNames names, Object given, String label) {
    FieldName name = Strings.isString(given) ? names.of(Strings.flat(given)) : null;
    if (name == null || !name.isToken) {
      throw NodeErrors.typeError(
          "ERR_INVALID_HTTP_TOKEN",
          label + " must be a valid HTTP token [\"" + toText(given) + "\"]");
    }
    return name;
  }

  /** Gives the value as text. */
  String value(String name, Object given, Validation validation) {
    if (given == UNDEFINED) {
      throw NodeErrors.typeError(
          "ERR_HTTP_INVALID_HEADER_VALUE",
          "Invalid value \"undefined\" for header \"" + name + '"');
    }
    String text = toText(given);
    if (!validation.sent.spells(text)) {
      throw invalidCharacter(kind + " content [\"" + name + "\"]");
    }
    return text;
  }

  static JsException invalidCharacter(String place) {
    return NodeErrors.typeError("ERR_INVALID_CHAR", "Invalid character in " + place);
  }
}
