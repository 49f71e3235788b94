package dev.badak.compiler.builder;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.object.Field;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Representation;
import dev.badak.runtime.object.Shape;

/** Loads and stores the fields of objects whose shapes are known. */
final class Fields {
  static final Member SHAPE = new Member(JsObject.class, "shape", Shape.class, false);
  static final Member ELEMENTS = new Member(JsObject.class, "elements", Object.class, false);
  static final Member LENGTH = new Member(JsArray.class, "length", int.class, false);

  private static final Member SPILL = new Member(JsObject.class, "spill", Object[].class, false);

  /** No field of the Java class, but an array that the first place of the spill array holds. */
  static final Member SPILL_BITS = new Member(JsObject.class, "spillBits", long[].class, false);

  private static final Routine RESERVE_SPILL =
      new Routine(JsObject.class, "reserveSpill", Effect.WRITES);
  private static final Routine RESERVE_SPILL_BITS =
      new Routine(JsObject.class, "reserveSpillBits", Effect.WRITES);
  private static final Routine FROM_BITS =
      new Routine(Double.class, "longBitsToDouble", Effect.NONE);
  static final Routine TO_BITS = new Routine(Double.class, "doubleToRawLongBits", Effect.NONE);

  private final Assembler as;

  Fields(Assembler as) {
    this.as = as;
  }

  /** Where the field is, in terms that are equal for all shapes which the same code can serve. */
  static Member placeOf(Shape shape, Field field) {
    boolean reference = field.representation == Representation.REFERENCE;
    if (!field.inline) {
      return reference ? SPILL : SPILL_BITS;
    }
    String name = (reference ? "r" : "p") + field.slot;
    try {
      return new Member(
          shape.layout.type().getField(name).getDeclaringClass(),
          name,
          reference ? Object.class : long.class,
          false);
    } catch (NoSuchFieldException missing) {
      throw new LinkageError("no slot " + name, missing);
    }
  }

  /** A new object of the shape. */
  Value allocate(Shape shape) {
    Value object =
        as.call(Routine.constructor(shape.layout.type(), Shape.class), as.constant(shape));
    as.facts = as.facts.withShape(object, shape);
    return object;
  }

  Value load(Value object, Shape shape, Field field) {
    Member place = placeOf(shape, field);
    Value holder = as.cast(object, place.owner());
    Value stored =
        field.inline
            ? as.get(place, holder)
            : as.load(place.type(), spill(place, holder), as.constant(field.slot), Effect.READS);
    return switch (field.representation) {
      case INT -> as.primitive(Primitive.L2I, stored);
      case DOUBLE -> as.call(FROM_BITS, stored);
      case REFERENCE -> stored;
    };
  }

  /** The value in the field's representation, once it is checked to fit. */
  Value fitted(Value value, Field field) {
    return switch (field.representation) {
      case INT -> as.toInt(value);
      case DOUBLE -> as.toDouble(value);
      case REFERENCE -> value;
    };
  }

  /** {@code adds} tells that the object is only now getting the field. */
  void store(Value object, Shape shape, Field field, Value value, boolean adds) {
    as.facts =
        adds
            ? as.facts.afterRead(field.key, object, value)
            : as.facts.afterWrite(field.key, object, value);
    Value fitted =
        switch (field.representation) {
          case INT -> as.primitive(Primitive.I2L, value);
          case DOUBLE -> as.call(TO_BITS, value);
          case REFERENCE -> value;
        };
    Member place = placeOf(shape, field);
    Value holder = as.cast(object, place.owner());
    if (field.inline) {
      as.put(place, holder, fitted);
      return;
    } else if (adds) {
      as.call(place == SPILL ? RESERVE_SPILL : RESERVE_SPILL_BITS, holder, as.constant(field.slot));
      as.facts = as.facts.without(SPILL_BITS);
    }
    as.store(place.type(), spill(place, holder), as.constant(field.slot), fitted);
  }

  private Value spill(Member place, Value holder) {
    return place == SPILL
        ? as.get(SPILL, holder)
        : as.recall(
            SPILL_BITS,
            holder,
            () ->
                as.cast(
                    as.load(Object[].class, as.get(SPILL, holder), as.constant(0), Effect.READS),
                    long[].class));
  }
}
