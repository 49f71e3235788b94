package dev.badak.stdlib.iterator;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Symbol;

/** The lazy methods and the protocol properties of {@code Iterator.prototype}. */
final class IteratorPrototype {
  private IteratorPrototype() {}

  /** ECMA-262 #sec-get-iterator.prototype.constructor */
  @Builtin(name = "constructor", kind = Builtin.Kind.GETTER)
  static Object constructor(Realm realm, Object self) {
    return realm.intrinsic(Intrinsic.ITERATOR);
  }

  @Builtin(name = "constructor", kind = Builtin.Kind.SETTER)
  static void setConstructor(Realm realm, Object self, Object value) {
    shadow(realm, self, "constructor", value);
  }

  /** ECMA-262 #sec-get-iterator.prototype-%symbol.tostringtag% */
  @Builtin(name = "@@toStringTag", kind = Builtin.Kind.GETTER)
  static Object tag(Realm realm, Object self) {
    return "Iterator";
  }

  @Builtin(name = "@@toStringTag", kind = Builtin.Kind.SETTER)
  static void setTag(Realm realm, Object self, Object value) {
    shadow(realm, self, Symbol.TO_STRING_TAG, value);
  }

  /** ECMA-262 #sec-SetterThatIgnoresPrototypeProperties */
  private static void shadow(Realm realm, Object self, Object key, Object value) {
    JsObject object = IteratorArguments.receiver(self, key.toString());
    if (object == realm.intrinsic(Intrinsic.ITERATOR_PROTOTYPE)) {
      throw Errors.typeError(
          "Cannot assign to read only property '" + key + "' of Iterator.prototype");
    } else if (object.hasOwn(key)) {
      Access.set(object, key, value);
    } else {
      Access.createData(object, key, value);
    }
  }

  /** ECMA-262 #sec-iterator.prototype-%symbol.iterator% */
  @Builtin(name = "@@iterator", pure = true)
  static Object iterator(Realm realm, Object self) {
    return self;
  }

  /** ECMA-262 #sec-iterator.prototype-%symbol.dispose% */
  @Builtin(name = "@@dispose")
  static void dispose(Realm realm, Object self) {
    JsFunction method = Access.getMethod(realm, self, "return");
    if (method != null) {
      method.call(self);
    }
  }

  /** ECMA-262 #sec-iterator.prototype.map */
  @Builtin(name = "map", length = 1)
  static Object map(Realm realm, Object self, Object mapper) {
    return new Stages.Mapping(realm, new Source(realm, self, "map", mapper));
  }

  /** ECMA-262 #sec-iterator.prototype.filter */
  @Builtin(name = "filter", length = 1)
  static Object filter(Realm realm, Object self, Object predicate) {
    return new Stages.Filtering(realm, new Source(realm, self, "filter", predicate));
  }

  /** ECMA-262 #sec-iterator.prototype.flatmap */
  @Builtin(name = "flatMap", length = 1)
  static Object flatMap(Realm realm, Object self, Object mapper) {
    return new Stages.Flattening(realm, new Source(realm, self, "flatMap", mapper));
  }

  /** ECMA-262 #sec-iterator.prototype.take */
  @Builtin(name = "take", length = 1)
  static Object take(Realm realm, Object self, Object limit) {
    JsObject iterator = IteratorArguments.receiver(self, "take");
    double count = IteratorArguments.limit(iterator, limit);
    return new Stages.Taking(realm, new Iteration(realm, iterator), count);
  }

  /** ECMA-262 #sec-iterator.prototype.drop */
  @Builtin(name = "drop", length = 1)
  static Object drop(Realm realm, Object self, Object limit) {
    JsObject iterator = IteratorArguments.receiver(self, "drop");
    double count = IteratorArguments.limit(iterator, limit);
    return new Stages.Dropping(realm, new Iteration(realm, iterator), count);
  }

  /** ECMA-262 #sec-iterator.prototype.chunks */
  @Builtin(name = "chunks", length = 1)
  static Object chunks(Realm realm, Object self, Object chunkSize) {
    JsObject iterator = IteratorArguments.receiver(self, "chunks");
    long size = IteratorArguments.size(iterator, chunkSize);
    return new Stages.Grouping(realm, new Iteration(realm, iterator), size, false, true);
  }

  /** ECMA-262 #sec-iterator.prototype.windows */
  @Builtin(name = "windows", length = 1)
  static Object windows(Realm realm, Object self, Object windowSize, Object undersized) {
    JsObject iterator = IteratorArguments.receiver(self, "windows");
    long size = IteratorArguments.size(iterator, windowSize);
    boolean allowsPartial = IteratorArguments.isWord(undersized, "allow-partial");
    if (!allowsPartial
        && undersized != UNDEFINED
        && !IteratorArguments.isWord(undersized, "only-full")) {
      throw IteratorArguments.closing(
          iterator, Errors.typeError("undersized must be 'only-full' or 'allow-partial'"));
    }
    return new Stages.Grouping(realm, new Iteration(realm, iterator), size, true, allowsPartial);
  }
}
