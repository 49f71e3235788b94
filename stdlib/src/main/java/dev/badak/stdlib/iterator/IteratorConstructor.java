package dev.badak.stdlib.iterator;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.AllocationSite;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-iterator-constructor */
final class IteratorConstructor {
  private IteratorConstructor() {}

  /** ECMA-262 #sec-iterator */
  @Builtin(name = "Iterator", kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget) {
    if (newTarget == realm.intrinsic(Intrinsic.ITERATOR)) {
      throw Errors.typeError("Abstract class Iterator not directly constructable");
    }
    return AllocationSite.of(
            Family.prototypeFor(newTarget, "Iterator", Intrinsic.ITERATOR_PROTOTYPE))
        .allocate();
  }

  /** ECMA-262 #sec-iterator.from */
  @Builtin(name = "from", length = 1)
  static Object from(Realm realm, Object self, Object value) {
    Iteration source =
        Strings.isString(value)
            ? Source.iterableOrIterator(realm, value)
            : Source.flatten(realm, value, "Iterator.from");
    return JsFunction.inherits(source.iterator(), realm.intrinsic(Intrinsic.ITERATOR_PROTOTYPE))
        ? source.iterator()
        : new WrappedIterator(realm, source);
  }

  /** ECMA-262 #sec-iterator.concat */
  @Builtin(name = "concat")
  static Object concat(Realm realm, Object self, Object[] iterables) {
    return new Concatenation(realm, iterables);
  }

  /** ECMA-262 #sec-iterator.zip */
  @Builtin(name = "zip", length = 1)
  static Object zip(Realm realm, Object self, Object iterables, Object options) {
    return new ZipArguments(realm, "Iterator.zip", iterables, options).positional();
  }

  /** ECMA-262 #sec-iterator.zipkeyed */
  @Builtin(name = "zipKeyed", length = 1)
  static Object zipKeyed(Realm realm, Object self, Object iterables, Object options) {
    return new ZipArguments(realm, "Iterator.zipKeyed", iterables, options).keyed();
  }
}
