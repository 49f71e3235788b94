package dev.badak.node.http;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toText;

import dev.badak.node.http.FieldName.Role;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.StringJoiner;

/**
 * The text of a head or of trailers, as it is put together. Every name and value is checked as it
 * is written, since an array or an object may have changed after {@code setHeader} saw it.
 */
final class HeadWriter extends JsObject {
  private static final int USUAL_LENGTH = 256;

  private final StringBuilder text = new StringBuilder(USUAL_LENGTH);
  private final FieldNames names;
  private final Validation validation;
  private final FieldChecks checks;
  private int traits;
  private String contentLength = "";

  HeadWriter(JsObject prototype, FieldNames names, Validation validation, FieldChecks checks) {
    super(prototype);
    this.names = names;
    this.validation = validation;
    this.checks = checks;
  }

  @Builtin(name = "addStatus")
  static void addStatus(Realm realm, Object self, Object code, Object reason) {
    String phrase = toText(reason);
    if (!Alphabet.VALUE.spells(phrase)) {
      throw FieldChecks.invalidCharacter("statusMessage");
    }
    StringBuilder text = ((HeadWriter) self).text;
    text.append("HTTP/1.1 ").append(Conversions.toInt32(code));
    text.append(' ').append(phrase).append("\r\n");
  }

  /** Text that the runtime made, or has checked. */
  @Builtin(name = "addText")
  static void addText(Realm realm, Object self, Object more) {
    ((HeadWriter) self).text.append(toText(more));
  }

  @Builtin(name = "addLength")
  static void addLength(Realm realm, Object self, Object length) {
    StringBuilder text = ((HeadWriter) self).text;
    text.append("Content-Length: ").append((long) Conversions.toNumber(length)).append("\r\n");
  }

  /** An array gives a line for each element, unless they are cookies or must share one line. */
  @Builtin(name = "addField")
  static void addField(Realm realm, Object self, Object given, Object value, Object isOneLine) {
    HeadWriter writer = (HeadWriter) self;
    FieldName name = writer.checks.name(writer.names, given);
    if (!(value instanceof JsArray list)) {
      writer.addLine(name, value);
    } else if (toBoolean(isOneLine) || (name.role == Role.COOKIE && list.length() > 1)) {
      StringJoiner joined = new StringJoiner("; ");
      for (long i = 0; i < list.length(); i++) {
        joined.add(toText(list.get(i)));
      }
      writer.addLine(name, joined.toString());
    } else {
      for (long i = 0; i < list.length(); i++) {
        writer.addLine(name, list.get(i));
      }
    }
  }

  private void addLine(FieldName name, Object given) {
    String value = checks.value(name.text, given, validation);
    text.append(name.text).append(": ").append(value).append("\r\n");
    traits |= Trait.of(name, value);
    if (name.role == Role.CONTENT_LENGTH) {
      contentLength = value;
    }
  }

  /** The {@link Trait}s of the fields so far. */
  @Builtin(name = "traits")
  static int traits(Realm realm, Object self) {
    return ((HeadWriter) self).traits;
  }

  /** The value of that field, as text. */
  @Builtin(name = "contentLength")
  static Object contentLength(Realm realm, Object self) {
    return ((HeadWriter) self).contentLength;
  }

  @Builtin(name = "text")
  static Object text(Realm realm, Object self) {
    return ((HeadWriter) self).text.toString();
  }
}
