package dev.badak.stdlib.string;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Arithmetic;

/** ECMA-262 #sec-additional-properties-of-the-string.prototype-object, the ones that add tags. */
final class HtmlMethods {
  private HtmlMethods() {}

  @Builtin(name = "anchor", length = 1)
  static Object anchor(Realm realm, Object self, Object name) {
    return element(self, "anchor", "a", "name", name);
  }

  @Builtin(name = "big")
  static Object big(Realm realm, Object self) {
    return element(self, "big", "big");
  }

  @Builtin(name = "blink")
  static Object blink(Realm realm, Object self) {
    return element(self, "blink", "blink");
  }

  @Builtin(name = "bold")
  static Object bold(Realm realm, Object self) {
    return element(self, "bold", "b");
  }

  @Builtin(name = "fixed")
  static Object fixed(Realm realm, Object self) {
    return element(self, "fixed", "tt");
  }

  @Builtin(name = "fontcolor", length = 1)
  static Object fontcolor(Realm realm, Object self, Object color) {
    return element(self, "fontcolor", "font", "color", color);
  }

  @Builtin(name = "fontsize", length = 1)
  static Object fontsize(Realm realm, Object self, Object size) {
    return element(self, "fontsize", "font", "size", size);
  }

  @Builtin(name = "italics")
  static Object italics(Realm realm, Object self) {
    return element(self, "italics", "i");
  }

  @Builtin(name = "link", length = 1)
  static Object link(Realm realm, Object self, Object href) {
    return element(self, "link", "a", "href", href);
  }

  @Builtin(name = "small")
  static Object small(Realm realm, Object self) {
    return element(self, "small", "small");
  }

  @Builtin(name = "strike")
  static Object strike(Realm realm, Object self) {
    return element(self, "strike", "strike");
  }

  @Builtin(name = "sub")
  static Object sub(Realm realm, Object self) {
    return element(self, "sub", "sub");
  }

  @Builtin(name = "sup")
  static Object sup(Realm realm, Object self) {
    return element(self, "sup", "sup");
  }

  private static Object element(Object self, String method, String tag) {
    return enclose(Operands.string(self, method), "<" + tag + ">", tag);
  }

  /** ECMA-262 #sec-createhtml */
  private static Object element(
      Object self, String method, String tag, String attribute, Object value) {
    Object content = Operands.string(self, method);
    String escaped = Conversions.toText(value).replace("\"", "&quot;");
    return enclose(content, "<" + tag + " " + attribute + "=\"" + escaped + "\">", tag);
  }

  private static Object enclose(Object content, String opening, String tag) {
    return Arithmetic.concat(Arithmetic.concat(opening, content), "</" + tag + ">");
  }
}
