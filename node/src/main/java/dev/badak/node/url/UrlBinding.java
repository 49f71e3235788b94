package dev.badak.node.url;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.util.Objects;

/** The parser and the encodings of URLs, for the parts that are written in JavaScript. */
public final class UrlBinding {
  /** How a script holds a parsed URL. */
  private static final class Parsed extends JsObject {
    final Url url;

    Parsed(Url url) {
      super((JsObject) null);
      this.url = url;
    }
  }

  private UrlBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    UrlBindingTable.install(realm, binding);
    return binding;
  }

  /** Gives a record, or null. */
  @Builtin(name = "parse")
  static Object parse(Realm realm, Object self, Object input, Object baseText) {
    Url base = baseText == UNDEFINED ? null : Url.parse(Strings.flat(baseText), null);
    Url url = baseText != UNDEFINED && base == null ? null : Url.parse(Strings.flat(input), base);
    return url == null ? NULL : new Parsed(url);
  }

  @Builtin(name = "read")
  static Object read(Realm realm, Object self, Object record, Object part) {
    Url url = ((Parsed) record).url;
    return switch (Strings.flat(part)) {
      case "origin" -> url.origin();
      case "protocol" -> url.scheme + ":";
      case "username" -> url.username;
      case "password" -> url.password;
      case "host" -> url.hostAndPort();
      case "hostname" -> url.hostname();
      case "port" -> url.port == Url.NO_PORT ? "" : Integer.toString(url.port);
      case "pathname" -> url.pathname();
      case "search" -> url.search();
      case "hash" -> url.hash();
      default -> url.href();
    };
  }

  @Builtin(name = "write")
  static void write(Realm realm, Object self, Object record, Object part, Object value) {
    UrlEdits.set(((Parsed) record).url, Strings.flat(part), Conversions.toText(value));
  }

  @Builtin(name = "isUrl")
  static boolean isUrl(Realm realm, Object self, Object value) {
    return FileUrls.ofObject(value) != null;
  }

  @Builtin(name = "hrefOfPath")
  static Object hrefOfPath(Realm realm, Object self, Object path) {
    return FileUrls.fromPath(Strings.flat(path)).href();
  }

  /** Checks a URL object, and gives its path still encoded. */
  @Builtin(name = "encodedPath")
  static Object encodedPath(Realm realm, Object self, Object value, Object isPosix) {
    Url url = FileUrls.ofObject(value);
    if (url == null) {
      throw NodeErrors.invalidType("path", "of type string or an instance of URL", value);
    }
    FileUrls.requireFile(url);
    try {
      return isPosix.equals(true) ? FileUrls.encodedPath(url) : url.path;
    } catch (JsException failure) {
      ((JsObject) failure.value()).put("input", value);
      throw failure;
    }
  }

  @Builtin(name = "decodeBytes")
  static Object decodeBytes(Realm realm, Object self, Object text) {
    return Buffers.of(realm).wrap(Escaping.decodeBytes(Conversions.toText(text)));
  }

  /** Names and values, in turn. */
  @Builtin(name = "parseForm")
  static Object parseForm(Realm realm, Object self, Object query) {
    JsArray items = JsArray.empty(realm);
    for (String pair : Strings.flat(query).replace('+', ' ').split("&", -1)) {
      int equals = pair.indexOf('=');
      if (!pair.isEmpty()) {
        items.append(Escaping.decode(equals < 0 ? pair : pair.substring(0, equals)));
        items.append(equals < 0 ? "" : Escaping.decode(pair.substring(equals + 1)));
      }
    }
    return items;
  }

  @Builtin(name = "formatForm")
  static Object formatForm(Realm realm, Object self, Object list) {
    JsArray items = (JsArray) list;
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < items.length(); i++) {
      text.append(i == 0 ? "" : i % 2 == 0 ? "&" : "=");
      text.append(Escaping.FORM.encode(Strings.flat(items.get(i))));
      Errors.checkStringLength(text.length());
    }
    return text.toString();
  }

  /** Only the step from Unicode to ASCII, without the other rules for hosts. Empty if it fails. */
  @Builtin(name = "nameToAscii")
  static Object nameToAscii(Realm realm, Object self, Object name) {
    return Objects.requireNonNullElse(Hosts.toAscii(Strings.flat(name)), "");
  }

  @Builtin(name = "nameToUnicode")
  static Object nameToUnicode(Realm realm, Object self, Object name) {
    String domain = Strings.flat(name);
    return domain.contains("xn--") ? InternationalNames.toUnicode(domain) : domain;
  }

  @Builtin(name = "encodePunycode", length = 1)
  static Object encodePunycode(Realm realm, Object self, Object text) {
    return Punycode.encode(Conversions.toText(text));
  }

  @Builtin(name = "decodePunycode", length = 1)
  static Object decodePunycode(Realm realm, Object self, Object text) {
    return Punycode.decode(Conversions.toText(text));
  }
}
