package dev.badak.stdlib.typedarray;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.array.ArrayIterator;
import dev.badak.stdlib.array.ArrayText;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.IterationKind;

/** The accessors, iterators and text of {@code %TypedArray%.prototype}. */
public final class TypedArrayPrototype {
  private TypedArrayPrototype() {}

  @Builtin(name = "buffer", kind = Builtin.Kind.GETTER, pure = true)
  static JsArrayBuffer buffer(Realm realm, Object self) {
    return Family.receiver(self, JsTypedArray.class, "get TypedArray.prototype.buffer").buffer;
  }

  @Builtin(name = "byteLength", kind = Builtin.Kind.GETTER, pure = true)
  static int byteLength(Realm realm, Object self) {
    return Family.receiver(self, JsTypedArray.class, "get TypedArray.prototype.byteLength")
        .byteLength();
  }

  @Builtin(name = "byteOffset", kind = Builtin.Kind.GETTER, pure = true)
  static int byteOffset(Realm realm, Object self) {
    JsTypedArray array =
        Family.receiver(self, JsTypedArray.class, "get TypedArray.prototype.byteOffset");
    return array.isOutOfBounds() ? 0 : array.byteOffset;
  }

  @Builtin(name = "length", kind = Builtin.Kind.GETTER, pure = true)
  static int length(Realm realm, Object self) {
    return Family.receiver(self, JsTypedArray.class, "get TypedArray.prototype.length").length();
  }

  @Builtin(name = "@@toStringTag", kind = Builtin.Kind.GETTER, pure = true)
  static Object tag(Realm realm, Object self) {
    return self instanceof JsTypedArray array ? array.type.arrayName() : UNDEFINED;
  }

  @Builtin(name = "entries")
  static Object entries(Realm realm, Object self) {
    return new ArrayIterator(realm, TypedArrays.validate(self, "entries"), IterationKind.ENTRIES);
  }

  @Builtin(name = "keys")
  static Object keys(Realm realm, Object self) {
    return new ArrayIterator(realm, TypedArrays.validate(self, "keys"), IterationKind.KEYS);
  }

  @Builtin(name = "values", aliases = "@@iterator")
  static Object values(Realm realm, Object self) {
    return new ArrayIterator(realm, TypedArrays.validate(self, "values"), IterationKind.VALUES);
  }

  /** ECMA-262 #sec-%typedarray%.prototype.at */
  @Builtin(name = "at", length = 1, pure = true)
  static Object at(Realm realm, Object self, Object index) {
    JsTypedArray array = TypedArrays.validate(self, "at");
    int length = array.length();
    int at = TypedArrays.absoluteIndex(index, length);
    return at < length ? array.getElement(at) : UNDEFINED;
  }

  @Builtin(name = "join", length = 1)
  static String join(Realm realm, Object self, Object separator) {
    JsTypedArray array = TypedArrays.validate(self, "join");
    int length = array.length();
    return ArrayText.joinElements(
        realm, array, length, separator == UNDEFINED ? "," : Conversions.toText(separator), null);
  }

  @Builtin(name = "toLocaleString")
  static String toLocaleString(Realm realm, Object self, Object locales, Object options) {
    JsTypedArray array = TypedArrays.validate(self, "toLocaleString");
    return ArrayText.joinElements(
        realm, array, array.length(), ",", new Object[] {locales, options});
  }
}
