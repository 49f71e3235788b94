package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.expression.Seen;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsDataView;
import org.jspecify.annotations.Nullable;

/** Builds the getters and setters of a DataView, with their numbers unboxed. */
final class DataViews {
  private static final Routine FITS = new Routine(JsDataView.class, "fits", Effect.READS);
  private static final Routine LOAD = new Routine(JsDataView.class, "load", Effect.READS);
  private static final Routine STORE = new Routine(JsDataView.class, "store", Effect.WRITES);
  private static final Routine DECODE = new Routine(ElementType.class, "decodeNumber", Effect.NONE);
  private static final Routine ENCODE = new Routine(ElementType.class, "encodeNumber", Effect.NONE);

  private DataViews() {}

  /** Null if it has built nothing. */
  static @Nullable Value build(
      GraphBuilder builder, String method, Value self, Arguments arguments) {
    ElementType type = typeOf(method);
    if (type == null) {
      return null;
    }
    Assembler as = builder.as;
    boolean sets = method.startsWith("set");
    Value view = as.narrow(self, JsDataView.class, "not a DataView");
    Value index = as.toInt(arguments.get(as, 0));
    Value shift = as.constant(type.shift);
    Value order = as.toBoolean(arguments.get(as, sets ? 2 : 1), (Expr) as.node());
    as.guard(as.call(FITS, view, index, shift), "out of bounds");
    if (sets) {
      Value number = arguments.get(as, 1);
      Value bits =
          type.isFloat()
              ? as.call(ENCODE, as.constant(type), as.toDouble(number))
              : as.primitive(
                  Primitive.I2L,
                  builder.numbers.truncated(
                      number, number.rep == Rep.INT ? Seen.INT : Seen.NUMBER));
      as.call(STORE, view, index, shift, order, bits);
      return as.done(as.constant(UNDEFINED));
    }
    Value bits = as.call(LOAD, view, index, shift, order);
    if (type.isFloat()) {
      return as.call(DECODE, as.constant(type), bits);
    }
    Value signed = as.primitive(Primitive.L2I, bits);
    return switch (type) {
      case UINT8 -> as.primitive(Primitive.IAND, signed, as.constant(0xFF));
      case UINT16 -> as.primitive(Primitive.IAND, signed, as.constant(0xFFFF));
      case UINT32 -> as.emit(Op.UNSIGNED, double.class, Effect.NONE, null, signed);
      default -> signed;
    };
  }

  private static @Nullable ElementType typeOf(String method) {
    for (ElementType type : ElementType.values()) {
      if (!type.isBigInt()
          && (method.equalsIgnoreCase("get" + type) || method.equalsIgnoreCase("set" + type))) {
        return type;
      }
    }
    return null;
  }
}
