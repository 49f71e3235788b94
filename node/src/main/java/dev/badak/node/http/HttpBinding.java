package dev.badak.node.http;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toText;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.http.FieldName.Role;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;

/** What {@code http} does in Java. Its functions are called as methods, to reach its state. */
public final class HttpBinding extends JsObject {
  private final FieldNames names = new FieldNames();
  private final JsObject parserPrototype;
  private final JsObject writerPrototype;
  private final Buffers buffers;

  private HttpBinding(Realm realm) {
    super(realm.newObject());
    buffers = Buffers.of(realm);
    parserPrototype = realm.newObject();
    writerPrototype = realm.newObject();
    ParserHandleTable.install(realm, parserPrototype);
    HeadWriterTable.install(realm, writerPrototype);
  }

  public static JsObject create(Realm realm) {
    HttpBinding binding = new HttpBinding(realm);
    HttpBindingTable.install(realm, binding);
    binding.put("methods", JsArray.copyOf(realm, StartLine.METHODS));
    for (Trait trait : Trait.values()) {
      binding.put(trait.name(), trait.bit);
    }
    binding.put("NOTHING", ParserHandle.NOTHING);
    binding.put("HEAD", ParserHandle.HEAD);
    binding.put("BODY", ParserHandle.BODY);
    binding.put("END", ParserHandle.END);
    binding.put("FAULT", ParserHandle.FAULT);
    binding.becomeDictionary();
    return binding;
  }

  private static FieldNames namesOf(Object self) {
    return ((HttpBinding) self).names;
  }

  /** Either limit may be Infinity. */
  @Builtin(name = "createParser")
  static Object createParser(
      Realm realm, Object self, Object isRequest, Object validation, Object size, Object count) {
    return new ParserHandle(
        ((HttpBinding) self).parserPrototype,
        new MessageParser(
            namesOf(self),
            toBoolean(isRequest),
            Validation.of(validation),
            (int) Conversions.toNumber(size),
            (int) Conversions.toNumber(count)));
  }

  @Builtin(name = "createWriter")
  static Object createWriter(Realm realm, Object self, Object validation, Object isTrailer) {
    return new HeadWriter(
        ((HttpBinding) self).writerPrototype,
        namesOf(self),
        Validation.of(validation),
        toBoolean(isTrailer) ? FieldChecks.TRAILER : FieldChecks.HEADER);
  }

  @Builtin(name = "lowerName")
  static Object lowerName(Realm realm, Object self, Object name) {
    return namesOf(self).of(NodeErrors.requireString("name", name)).lowerCase;
  }

  @Builtin(name = "checkToken")
  static void checkToken(Realm realm, Object self, Object text, Object label) {
    FieldChecks.token(namesOf(self), text, toText(label));
  }

  @Builtin(name = "checkValue")
  static void checkValue(Realm realm, Object self, Object name, Object value) {
    FieldChecks.HEADER.value(toText(name), value, Validation.STRICT);
  }

  /** Gives the name in lower case. */
  @Builtin(name = "checkField")
  static Object checkField(
      Realm realm, Object self, Object given, Object value, Object validation) {
    FieldName name = FieldChecks.HEADER.name(namesOf(self), given);
    FieldChecks.HEADER.value(name.text, value, Validation.of(validation));
    return name.lowerCase;
  }

  @Builtin(name = "isToken")
  static boolean isToken(Realm realm, Object self, Object text) {
    return namesOf(self).of(toText(text)).isToken;
  }

  @Builtin(name = "isValue")
  static boolean isValue(Realm realm, Object self, Object text) {
    return Alphabet.VALUE.spells(toText(text));
  }

  /**
   * Enters the first {@code count} of the names and values in {@code raw} under their lower-case
   * names, in an ordinary object, with repeated fields combined as {@code message.headers} has
   * them.
   */
  @Builtin(name = "combine")
  static Object combine(
      Realm realm, Object self, Object target, Object raw, Object count, Object joinsAll) {
    JsObject table = NodeErrors.requireObject("headers", target);
    JsObject list = NodeErrors.requireArray("rawHeaders", raw);
    int end = Conversions.toInt32(count);
    for (int i = 0; i < end; i += 2) {
      FieldName name = namesOf(self).of(toText(list.get(i)));
      Object value = list.get(i + 1);
      Object known = table.ownStored(name.key);
      if (name.role == Role.SET_COOKIE) {
        if (known instanceof JsArray cookies) {
          cookies.set(Long.valueOf(cookies.length()), value, cookies);
        } else {
          table.put(name.key, JsArray.of(realm, value));
        }
      } else if (known == null || !Strings.isString(known)) {
        table.expectComputedKey(name.key);
        table.put(name.key, value);
      } else if (!name.isSingleValued || toBoolean(joinsAll)) {
        String separator = name.role == Role.COOKIE ? "; " : ", ";
        table.put(name.key, Strings.join(known, separator + toText(value)));
      }
    }
    return table;
  }

  /**
   * One buffer with some data, a string in UTF-8 or a view, between two texts in Latin-1, so that a
   * whole message takes one write.
   */
  @Builtin(name = "pack")
  static Object pack(Realm realm, Object self, Object before, Object data, Object after) {
    byte[] head = toText(before).getBytes(ISO_8859_1);
    byte[] tail = toText(after).getBytes(ISO_8859_1);
    byte[] encoded = data instanceof BufferView ? null : Utf8.encode(toText(data));
    int length = encoded == null ? ((BufferView) data).byteLength() : encoded.length;
    byte[] packet = new byte[head.length + length + tail.length];
    System.arraycopy(head, 0, packet, 0, head.length);
    if (encoded != null) {
      System.arraycopy(encoded, 0, packet, head.length, length);
    } else if (length > 0) {
      BufferView view = (BufferView) data;
      view.buffer.read(view.byteOffset, packet, head.length, length);
    }
    System.arraycopy(tail, 0, packet, head.length + length, tail.length);
    return ((HttpBinding) self).buffers.wrap(packet);
  }
}
