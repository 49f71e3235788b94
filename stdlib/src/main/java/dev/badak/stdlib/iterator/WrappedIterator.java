package dev.badak.stdlib.iterator;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Iteration;
import dev.badak.stdlib.family.Family;

/** What {@code Iterator.from} makes of an iterator that lacks the helpers. */
final class WrappedIterator extends JsObject {
  private final Iteration source;

  WrappedIterator(Realm realm, Iteration source) {
    super(realm.intrinsic(Intrinsic.WRAP_FOR_VALID_ITERATOR_PROTOTYPE));
    this.source = source;
  }

  /** ECMA-262 #sec-%wrapforvaliditeratorprototype%.next */
  @Builtin(name = "next")
  static Object next(Realm realm, Object self) {
    Iteration source =
        Family.receiver(self, WrappedIterator.class, "%WrapForValidIteratorPrototype%.next").source;
    return JsFunction.cast(source.nextMethod()).call(source.iterator());
  }

  /** ECMA-262 #sec-%wrapforvaliditeratorprototype%.return */
  @Builtin(name = "return")
  static Object finish(Realm realm, Object self) {
    Iteration source =
        Family.receiver(self, WrappedIterator.class, "%WrapForValidIteratorPrototype%.return")
            .source;
    JsFunction method = Access.getMethod(realm, source.iterator(), "return");
    return method == null
        ? Iteration.result(realm, UNDEFINED, true)
        : method.call(source.iterator());
  }
}
