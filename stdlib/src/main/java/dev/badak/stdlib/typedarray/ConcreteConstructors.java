package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;

/** The twelve constructors of typed arrays, which differ only in their element type. */
final class ConcreteConstructors {
  private ConcreteConstructors() {}

  static JsFunction create(Realm realm, ElementType type) {
    return switch (type) {
      case INT8 -> ConcreteConstructorsTable.int8(realm);
      case UINT8 -> ConcreteConstructorsTable.uint8(realm);
      case UINT8_CLAMPED -> ConcreteConstructorsTable.uint8Clamped(realm);
      case INT16 -> ConcreteConstructorsTable.int16(realm);
      case UINT16 -> ConcreteConstructorsTable.uint16(realm);
      case INT32 -> ConcreteConstructorsTable.int32(realm);
      case UINT32 -> ConcreteConstructorsTable.uint32(realm);
      case FLOAT16 -> ConcreteConstructorsTable.float16(realm);
      case FLOAT32 -> ConcreteConstructorsTable.float32(realm);
      case FLOAT64 -> ConcreteConstructorsTable.float64(realm);
      case BIGINT64 -> ConcreteConstructorsTable.bigInt64(realm);
      case BIGUINT64 -> ConcreteConstructorsTable.bigUint64(realm);
    };
  }

  @Builtin(name = "Int8Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object int8(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(realm, ElementType.INT8, newTarget, from, offset, length);
  }

  @Builtin(name = "Uint8Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object uint8(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(realm, ElementType.UINT8, newTarget, from, offset, length);
  }

  @Builtin(name = "Uint8ClampedArray", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object uint8Clamped(
      Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(
        realm, ElementType.UINT8_CLAMPED, newTarget, from, offset, length);
  }

  @Builtin(name = "Int16Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object int16(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(realm, ElementType.INT16, newTarget, from, offset, length);
  }

  @Builtin(name = "Uint16Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object uint16(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(realm, ElementType.UINT16, newTarget, from, offset, length);
  }

  @Builtin(name = "Int32Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object int32(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(realm, ElementType.INT32, newTarget, from, offset, length);
  }

  @Builtin(name = "Uint32Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object uint32(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(realm, ElementType.UINT32, newTarget, from, offset, length);
  }

  @Builtin(name = "Float16Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object float16(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(
        realm, ElementType.FLOAT16, newTarget, from, offset, length);
  }

  @Builtin(name = "Float32Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object float32(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(
        realm, ElementType.FLOAT32, newTarget, from, offset, length);
  }

  @Builtin(name = "Float64Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object float64(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(
        realm, ElementType.FLOAT64, newTarget, from, offset, length);
  }

  @Builtin(name = "BigInt64Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object bigInt64(Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(
        realm, ElementType.BIGINT64, newTarget, from, offset, length);
  }

  @Builtin(name = "BigUint64Array", length = 3, kind = Builtin.Kind.CONSTRUCTOR)
  static Object bigUint64(
      Realm realm, Object newTarget, Object from, Object offset, Object length) {
    return TypedArrayCreation.construct(
        realm, ElementType.BIGUINT64, newTarget, from, offset, length);
  }
}
