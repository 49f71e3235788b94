package dev.badak.node.loader;

import static dev.badak.runtime.object.Attributes.ALL;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNullElse;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** {@code Module.prototype} */
final class ModulePrototype {
  private ModulePrototype() {}

  @Builtin(name = "require", length = 1, attributes = ALL)
  static Object require(Realm realm, Object self, Object id) {
    if (NodeErrors.requireString("id", id).isEmpty()) {
      throw NodeErrors.invalidValue("id", id, "must be a non-empty string");
    }
    return Loader.of(realm).commonJs().call("_load", id, self, false);
  }

  @Builtin(name = "load", length = 1, attributes = ALL)
  static void load(Realm realm, Object self, Object file) {
    Loader.of(realm).commonJs().load(Conversions.toObject(realm, self), toText(file));
  }

  @Builtin(name = "_compile", length = 3, attributes = ALL)
  static Object compile(Realm realm, Object self, Object text, Object file, Object format) {
    return Loader.of(realm)
        .commonJs()
        .compile(
            Conversions.toObject(realm, self),
            NodeErrors.requireString("content", text),
            NodeErrors.requireString("filename", file),
            Content.stringOrNull(format));
  }

  @Builtin(name = "parent", kind = Builtin.Kind.GETTER)
  static Object parent(Realm realm, Object self) {
    JsObject module = Conversions.toObject(realm, self);
    return requireNonNullElse(module.ownStored(CommonJs.PARENT), UNDEFINED);
  }

  @Builtin(name = "parent", length = 1, kind = Builtin.Kind.SETTER)
  static void setParent(Realm realm, Object self, Object parent) {
    Conversions.toObject(realm, self).put(CommonJs.PARENT, parent);
  }

  @Builtin(name = "isPreloading", kind = Builtin.Kind.GETTER)
  static boolean isPreloading(Realm realm, Object self) {
    return Loader.of(realm).commonJs().isPreloading;
  }
}
