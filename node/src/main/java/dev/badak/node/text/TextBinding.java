package dev.badak.node.text;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.inspect.ControlSequences;
import dev.badak.node.inspect.TextWidth;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;

/** Operations on text, for the parts that are written in JavaScript. */
public final class TextBinding {
  private TextBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    TextBindingTable.install(realm, binding);
    return binding;
  }

  /** How many cells of a terminal a text takes. Escape sequences take none. */
  @Builtin(name = "displayWidth", length = 1)
  static int displayWidth(Realm realm, Object self, Object text) {
    return TextWidth.visible(Conversions.toText(text));
  }

  @Builtin(name = "stripVTControlCharacters", length = 1)
  static Object strip(Realm realm, Object self, Object text) {
    return ControlSequences.strip(NodeErrors.requireString("str", text));
  }

  @Builtin(name = "parseEnv", length = 1)
  static Object parseEnv(Realm realm, Object self, Object content) {
    JsObject variables = JsObject.create(null);
    DotEnv.parse(NodeErrors.requireString("content", content))
        .forEach((name, value) -> Access.createData(variables, Keys.of(name), value));
    return variables;
  }
}
