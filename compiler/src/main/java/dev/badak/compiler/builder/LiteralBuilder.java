package dev.badak.compiler.builder;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.cache.KeyedCache;
import dev.badak.interpreter.expression.ArrayLiteral;
import dev.badak.interpreter.expression.ObjectLiteral;
import dev.badak.runtime.object.ArraySite;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.option.Option;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds object and array literals as plain allocations, which HotSpot can remove. */
final class LiteralBuilder {
  /** A longer literal takes its generic form, which is shorter. */
  private static final int MAX_LENGTH = 40;

  private static final Routine NEW_ARRAY =
      Routine.constructor(JsArray.class, Shape.class, Object.class, int.class);
  private static final Member SITE = new Member(JsArray.class, "site", ArraySite.class, false);

  private final GraphBuilder builder;
  private final Assembler as;

  LiteralBuilder(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
  }

  boolean allocatesInLine() {
    return as.guesses() && as.graph.uses(Option.INLINE_ALLOCATION);
  }

  /** Filling a new object is not observable, so a check that fails half-way can start again. */
  @Nullable Value object(ObjectLiteral node, Value[] values) {
    Shape shape = node.settledShape();
    if (shape == null || !allocatesInLine() || values.length > MAX_LENGTH) {
      return null;
    }
    as.graph.assumptions.add(shape.current());
    Fields fields = new Fields(as);
    Value[] fitted = new Value[values.length];
    Arrays.setAll(fitted, i -> fields.fitted(values[i], shape.field(i)));
    Value object = fields.allocate(shape);
    for (int i = 0; i < values.length; i++) {
      fields.store(object, shape, shape.field(i), fitted[i], true);
    }
    return object;
  }

  Value array(ArrayLiteral node, Value[] values) {
    boolean simple = allocatesInLine() && !node.hasConstants() && values.length <= MAX_LENGTH;
    for (Value value : values) {
      simple &= !value.isConstant() || value.data != null;
    }
    Value array =
        simple
            ? allocate(node, values)
            : builder.expressions.generic(node, values, Effect.ALLOCATES);
    as.facts = as.facts.withShape(array, node.shape);
    if (simple) {
      builder.calls.literals.put(array, new CallBuilder.Literal(node, List.of(values)));
    }
    return array;
  }

  private Value allocate(ArrayLiteral node, Value[] values) {
    as.graph.assumptions.add(node.site.settled());
    Object empty = Elements.allocate(node.site.kind(), 0);
    int bit = KeyedCache.kindOf(empty);
    Value[] fitted = new Value[values.length];
    Arrays.setAll(fitted, i -> builder.elements.fitted(values[i], bit, null));
    Value store =
        values.length == 0
            ? as.constant(empty)
            : as.emit(Op.NEW_ARRAY, empty.getClass(), Effect.ALLOCATES, null, fitted);
    Value array = array(store, as.constant(values.length));
    as.put(SITE, array, as.constant(node.site));
    return array;
  }

  /** An array of holes, with a store of the kind that the site's arrays have come to need. */
  Value holes(ArraySite site, Value length) {
    as.graph.assumptions.add(site.settled());
    as.guard(as.inBounds(length, as.constant(JsArray.MAX_PREALLOCATED)), "invalid array length");
    String allocator =
        switch (site.kind()) {
          case NONE -> null;
          case INT -> "newInts";
          case DOUBLE -> "newDoubles";
          case BOOLEAN -> "newBooleans";
          case REFERENCE -> "newReferences";
        };
    Value store =
        allocator == null
            ? as.constant(Elements.NONE)
            : as.call(
                Routine.known(
                    Elements.class, allocator, Effect.ALLOCATES, site.kind().type, int.class),
                length);
    Value array = array(store, length);
    as.put(SITE, array, as.constant(site));
    return array;
  }

  /** A new array around the store. */
  Value array(Value store, Value length) {
    Shape shape = as.realm.arrayShape();
    Value array = as.call(NEW_ARRAY, as.constant(shape), store, length);
    as.facts =
        as.facts
            .withShape(array, shape)
            .afterRead(Fields.ELEMENTS, array, store)
            .afterRead("length", array, length);
    return array;
  }
}
