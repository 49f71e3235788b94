package dev.badak.stdlib.array;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.stdlib.array.Traversal.Kind;

/** The methods of {@code Array.prototype} that call a function for each element. */
final class ArrayCallbacks {
  private ArrayCallbacks() {}

  /** ECMA-262 #sec-array.prototype.foreach */
  @Builtin(name = "forEach", length = 1)
  static Object forEach(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "forEach", Kind.FOR_EACH, callback, thisArg).forwards();
  }

  /** ECMA-262 #sec-array.prototype.map */
  @Builtin(name = "map", length = 1)
  static Object map(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "map", Kind.MAP, callback, thisArg).forwards();
  }

  /** ECMA-262 #sec-array.prototype.filter */
  @Builtin(name = "filter", length = 1)
  static Object filter(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "filter", Kind.FILTER, callback, thisArg).forwards();
  }

  /** ECMA-262 #sec-array.prototype.every */
  @Builtin(name = "every", length = 1)
  static Object every(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "every", Kind.EVERY, callback, thisArg).forwards();
  }

  /** ECMA-262 #sec-array.prototype.some */
  @Builtin(name = "some", length = 1)
  static Object some(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "some", Kind.SOME, callback, thisArg).forwards();
  }

  /** ECMA-262 #sec-array.prototype.find */
  @Builtin(name = "find", length = 1)
  static Object find(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "find", Kind.FIND, callback, thisArg).forwards();
  }

  /** ECMA-262 #sec-array.prototype.findindex */
  @Builtin(name = "findIndex", length = 1)
  static Object findIndex(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "findIndex", Kind.FIND_INDEX, callback, thisArg).forwards();
  }

  /** ECMA-262 #sec-array.prototype.findlast */
  @Builtin(name = "findLast", length = 1)
  static Object findLast(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "findLast", Kind.FIND, callback, thisArg).backwards();
  }

  /** ECMA-262 #sec-array.prototype.findlastindex */
  @Builtin(name = "findLastIndex", length = 1)
  static Object findLastIndex(Realm realm, Object self, Object callback, Object thisArg) {
    return over(realm, self, "findLastIndex", Kind.FIND_INDEX, callback, thisArg).backwards();
  }

  /** ECMA-262 #sec-array.prototype.reduce */
  @Builtin(name = "reduce", length = 1)
  static Object reduce(Realm realm, Object self, Object[] arguments) {
    JsObject array = ArrayLikes.receiver(realm, self, "reduce");
    return Traversal.reducing(realm, array, Access.lengthOfArrayLike(array), arguments).forwards();
  }

  /** ECMA-262 #sec-array.prototype.reduceright */
  @Builtin(name = "reduceRight", length = 1)
  static Object reduceRight(Realm realm, Object self, Object[] arguments) {
    JsObject array = ArrayLikes.receiver(realm, self, "reduceRight");
    return Traversal.reducing(realm, array, Access.lengthOfArrayLike(array), arguments).backwards();
  }

  private static Traversal over(
      Realm realm, Object self, String method, Kind kind, Object callback, Object thisArg) {
    JsObject array = ArrayLikes.receiver(realm, self, method);
    return new Traversal(realm, kind, array, Access.lengthOfArrayLike(array), callback, thisArg);
  }
}
