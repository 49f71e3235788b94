package dev.badak.stdlib.family;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;

/** A group of intrinsics that belong together, such as a constructor and its prototypes. */
public interface Family {
  /** See {@code Library.create}. */
  JsObject create(Realm realm, Intrinsic intrinsic);

  /** See {@code Library.populate}. */
  void populate(Realm realm, Intrinsic intrinsic, JsObject object);

  /** A plain object that inherits from another intrinsic. */
  static JsObject inheriting(Realm realm, Intrinsic prototype) {
    return JsObject.create(realm.intrinsic(prototype));
  }

  /** Gives a constructor its {@code prototype}. */
  static void putPrototype(Realm realm, JsObject constructor, Intrinsic prototype) {
    constructor.put("prototype", realm.intrinsic(prototype), Attributes.NONE);
  }

  /** Gives a prototype its {@code constructor}. */
  static void putConstructor(Realm realm, JsObject prototype, Intrinsic constructor) {
    prototype.put("constructor", realm.intrinsic(constructor), Attributes.HIDDEN);
  }

  static void putTag(JsObject object, String tag) {
    object.put(Symbol.TO_STRING_TAG, tag, Attributes.CONFIGURABLE);
  }

  /** The prototype for what a constructor makes; it must have been called with {@code new}. */
  static JsObject prototypeFor(Object newTarget, String constructorName, Intrinsic fallback) {
    return requireNew(newTarget, constructorName).prototypeFor(fallback);
  }

  /** {@code new.target}, for a constructor that does other work before it asks for a prototype. */
  static JsFunction requireNew(Object newTarget, String constructorName) {
    if (newTarget instanceof JsFunction constructor) {
      return constructor;
    }
    throw Errors.typeError("Constructor " + constructorName + " requires 'new'");
  }

  /** The receiver of a method that works on one class of objects. */
  static <T> T receiver(Object self, Class<T> type, String method) {
    if (type.isInstance(self)) {
      return type.cast(self);
    }
    throw incompatible(self, method);
  }

  static JsException incompatible(Object self, String method) {
    return Errors.typeError(
        "Method " + method + " called on incompatible receiver " + Errors.describe(self));
  }
}
