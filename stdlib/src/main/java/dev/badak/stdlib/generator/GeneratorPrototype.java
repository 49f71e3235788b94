package dev.badak.stdlib.generator;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.coroutine.Coroutine;
import dev.badak.runtime.coroutine.JsGenerator;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-properties-of-generator-prototype */
final class GeneratorPrototype {
  private GeneratorPrototype() {}

  @Builtin(name = "next", length = 1, kind = Builtin.Kind.HIDDEN)
  static Object next(Realm realm, Object self, Object value) {
    return Family.receiver(self, JsGenerator.class, "[Generator].prototype.next")
        .resume(Coroutine.Mode.NEXT, value);
  }

  @Builtin(name = "return", length = 1)
  static Object finish(Realm realm, Object self, Object value) {
    return Family.receiver(self, JsGenerator.class, "[Generator].prototype.return")
        .resume(Coroutine.Mode.RETURN, value);
  }

  @Builtin(name = "throw", length = 1)
  static Object raise(Realm realm, Object self, Object error) {
    return Family.receiver(self, JsGenerator.class, "[Generator].prototype.throw")
        .resume(Coroutine.Mode.THROW, error);
  }
}
