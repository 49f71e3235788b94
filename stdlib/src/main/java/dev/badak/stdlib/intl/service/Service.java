package dev.badak.stdlib.intl.service;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** An instance of one of the constructors of {@code Intl} that choose a locale. */
public abstract class Service extends JsObject {
  private @Nullable JsFunction bound;

  protected Service(JsObject prototype) {
    super(prototype);
  }

  /** For the constructors that also work without {@code new}. */
  protected static JsObject prototypeFor(Realm realm, Object newTarget, Intrinsic fallback) {
    return newTarget instanceof JsFunction constructor
        ? constructor.prototypeFor(fallback)
        : realm.intrinsic(fallback);
  }

  /** The one function that the getter {@code format} or {@code compare} gives for this object. */
  protected final JsFunction bound(Realm realm, int length, NativeClosure.Body body) {
    if (bound == null) {
      bound = NativeClosure.create(realm, "", length, body);
    }
    return bound;
  }
}
