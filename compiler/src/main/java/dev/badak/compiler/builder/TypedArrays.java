package dev.badak.compiler.builder;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.buffer.Bytes;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import org.jspecify.annotations.Nullable;

/** One access to an element of a typed array over a plain buffer. Making it builds the checks. */
final class TypedArrays {
  private static final String REASON = "wrong typed array or index";
  private static final Member TYPE =
      new Member(JsTypedArray.class, "type", ElementType.class, true);
  private static final Member BYTES = new Member(JsTypedArray.class, "bytes", byte[].class, true);
  private static final Member OFFSET =
      new Member(JsTypedArray.class, "byteOffset", int.class, true);
  private static final Member FAST_LENGTH =
      new Member(JsTypedArray.class, "fastLength", int.class, true);
  private static final Member BUFFER =
      new Member(JsTypedArray.class, "buffer", JsArrayBuffer.class, true);
  private static final Member DETACHED =
      new Member(JsArrayBuffer.class, "detached", boolean.class, false);

  private final Assembler as;
  private final ElementType type;
  private final Value bytes;
  private final Value place;

  TypedArrays(
      Assembler as, ElementType type, Value receiver, Value index, @Nullable Label otherwise) {
    this.as = as;
    this.type = type;
    Value array = as.narrow(receiver, JsTypedArray.class, otherwise, REASON);
    JsTypedArray known = array.constant() instanceof JsTypedArray constant ? constant : null;
    as.require(
        known != null ? as.constant(known.type == type) : as.is(as.get(TYPE, array), type),
        otherwise,
        REASON);
    as.require(as.inBounds(index, fastLength(as, array, otherwise)), otherwise, REASON);
    this.bytes = known != null ? as.constant(known.bytes) : as.get(BYTES, array);
    Value scaled =
        type.shift == 0 ? index : as.primitive(Primitive.ISHL, index, as.constant(type.shift));
    this.place =
        known != null && known.byteOffset == 0
            ? scaled
            : as.primitive(
                Primitive.IADD,
                scaled,
                known != null ? as.constant(known.byteOffset) : as.get(OFFSET, array));
  }

  /** The length of an array over a plain buffer, and zero for any other. */
  static Value fastLength(Assembler as, Value array, @Nullable Label otherwise) {
    if (!as.assume(as.realm.agent.noDetachedBuffers)) {
      as.require(as.not(as.get(DETACHED, as.get(BUFFER, array))), otherwise, REASON);
    }
    return array.constant() instanceof JsTypedArray known
        ? as.constant(known.fastLength)
        : as.get(FAST_LENGTH, array);
  }

  static boolean isSimple(@Nullable ElementType type) {
    return type != null && !type.isBigInt();
  }

  /** Whether a store keeps the low bits of an int, rather than taking a double. */
  static boolean wraps(ElementType type) {
    return type != ElementType.UINT8_CLAMPED
        && type != ElementType.FLOAT16
        && type != ElementType.FLOAT32
        && type != ElementType.FLOAT64;
  }

  Value load() {
    return switch (type) {
      case INT8 -> as.load(byte[].class, bytes, place, Effect.READS);
      case UINT8, UINT8_CLAMPED ->
          as.primitive(
              Primitive.IAND, as.load(byte[].class, bytes, place, Effect.READS), as.constant(0xFF));
      case INT16 -> read("getInt16", int.class);
      case UINT16 -> read("getUint16", int.class);
      case INT32 -> read("getInt32", int.class);
      case UINT32 ->
          as.emit(Op.UNSIGNED, double.class, Effect.NONE, null, read("getInt32", int.class));
      case FLOAT16 -> read("getFloat16", double.class);
      case FLOAT32 -> read("getFloat32", double.class);
      default -> read("getFloat64", double.class);
    };
  }

  void store(Value number) {
    if (type == ElementType.INT8 || type == ElementType.UINT8) {
      as.store(byte[].class, bytes, place, number);
      return;
    }
    String name =
        switch (type) {
          case UINT8_CLAMPED -> "setClamped";
          case INT16, UINT16 -> "setInt16";
          case INT32, UINT32 -> "setInt32";
          case FLOAT16 -> "setFloat16";
          case FLOAT32 -> "setFloat32";
          default -> "setFloat64";
        };
    as.call(
        Routine.known(
            Bytes.class, name, Effect.WRITES, void.class, byte[].class, int.class, number.rep.type),
        bytes,
        place,
        number);
  }

  private Value read(String name, Class<?> result) {
    return as.call(
        Routine.known(Bytes.class, name, Effect.READS, result, byte[].class, int.class),
        bytes,
        place);
  }
}
