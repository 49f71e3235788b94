package dev.badak.test262.host;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.function.Function;

/** Defines the host's functions, none of which looks at its receiver. */
final class Hooks {
  private Hooks() {}

  static void define(
      Realm realm, JsObject target, String name, int length, Function<Object[], Object> body) {
    target.put(
        name,
        NativeClosure.create(realm, name, length, (self, arguments) -> body.apply(arguments)),
        Attributes.HIDDEN);
  }
}
