package dev.badak.runtime.object;

import java.util.function.Supplier;

/** The built-ins, which lie above the runtime. */
public interface Library {
  /** Makes the bare object. It may ask the realm for its prototype, but not for its properties. */
  JsObject create(Realm realm, Intrinsic intrinsic);

  /** Defines the object's properties; called when one is first asked for. */
  void populate(Realm realm, Intrinsic intrinsic, JsObject object);

  /** Gives an error that the engine throws its {@code stack} and {@code message}. */
  void completeError(Realm realm, JsError error, String message);

  /** Makes the objects of one regular expression literal, whose syntax has been checked. */
  Supplier<JsObject> prepareRegExp(Realm realm, String pattern, String flags);
}
