package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.NULL;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.cache.Handler;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.KeyEnumerator;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.operation.ArrayIteration;
import dev.badak.runtime.operation.NativeIterator;
import dev.badak.runtime.operation.TypeTests;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the {@link Internal} steps. Those about a constant function or list fold away. */
final class InternalBuilder {
  /** No object has this key, so its lookup ends only when a prototype is replaced. */
  private static final Symbol PROTOTYPE_LINK = Symbol.privateName("prototype");

  private static final Routine TYPE_OF = new Routine(TypeTests.class, "typeOf", Effect.NONE);
  private static final Routine HAS_ARGUMENT =
      new Routine(Internal.class, "hasArgument", Effect.NONE);
  private static final Routine IS_STEPPABLE =
      new Routine(NativeIterator.class, "isSteppable", Effect.NONE);
  private static final Routine SELECT = new Routine(Internal.class, "select", Effect.NONE);
  private static final Routine REST = new Routine(Internal.class, "rest", Effect.ALLOCATES);
  private static final Routine HAS_PROPERTY =
      new Routine(TypeTests.class, "hasProperty", Effect.ANY);
  private static final Routine STEP = new Routine(NativeIterator.class, "step", Effect.ANY);
  private static final Routine NEXT_KEY = new Routine(KeyEnumerator.class, "next", Effect.ANY);
  private static final Routine OR_DONE = new Routine(Internal.class, "orDone", Effect.NONE);

  private final GraphBuilder builder;
  private final Assembler as;

  InternalBuilder(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
  }

  @Nullable Value build(Internal node, Value[] in) {
    Closure function =
        as.function.speculates && in[0].constant() instanceof Closure known ? known : null;
    return switch (node.kind) {
      case TYPE_OF -> as.call(TYPE_OF, in[0]);
      case TO_KEY -> toKey(in[1]);
      case ARGUMENT_COUNT -> count(in[0]);
      case HAS_ARGUMENT ->
          in[0].type == Object[].class && as.unwrap(in[1]).rep == Rep.INT
              ? as.inBounds(as.unwrap(in[1]), requireNonNull(count(in[0])))
              : as.call(HAS_ARGUMENT, in[0], in[1]);
      case ARGUMENT_AT ->
          as.unwrap(in[1]).constant() instanceof Integer index
              ? Arguments.listed(in[0]).get(as, index)
              : as.load(Object[].class, in[0], as.toInt(in[1]), Effect.NONE);
      case FIELD_INITIALIZER ->
          function != null
              ? as.constant(function.initializer())
              : builder.expressions.generic(node, in, Effect.READS);
      case PARENT_CONSTRUCTOR -> prototypeOf(function, node, in);
      case SUPER_BASE -> prototypeOf(function == null ? null : function.home(), node, in);
      case GET_SUPER -> getSuper(in[0], in[1], in[2]);
      case IS_PLAIN_ARRAY -> isPlainArray(node, in);
      case ARRAY_NEEDS_NO_CLOSING ->
          as.holds(ArrayIteration.absentReturn(as.realm))
              ? as.constant(true)
              : builder.expressions.generic(node, in, Effect.READS);
      case ONLY_UNIT -> builder.comparisons.onlyUnit(in[0]);
      case SELECT_STRING -> as.call(SELECT, in[0], in[1]);
      case REST -> rest(in);
      case IN -> as.done(as.call(HAS_PROPERTY, in[0], in[1]));
      case IS_STEPPABLE -> as.call(IS_STEPPABLE, in[0], in[1]);
      case STEP -> step(STEP, in[0]);
      case NEXT_KEY -> step(NEXT_KEY, in[0]);
      case COPY_SCOPE -> builder.expressions.generic(node, in, Effect.ALLOCATES);
    };
  }

  /** Each loop makes the virtual call itself, so that HotSpot inlines that loop's own iterator. */
  private Value step(Routine method, Value iterator) {
    return as.done(as.call(OR_DONE, as.call(method, as.cast(as.box(iterator), method.owner))));
  }

  /** The enumerator that gave the value, if it is the key of a {@code for…in} loop. */
  static @Nullable Value enumeratorOf(Value key) {
    Value value = key.stripped();
    return value.data == OR_DONE && value.inputs[0].data == NEXT_KEY
        ? value.inputs[0].inputs[0]
        : null;
  }

  private Value rest(Value[] in) {
    List<Value> all = Arguments.listed(in[1]).values();
    if (all == null) {
      return as.call(REST, in);
    }
    List<Value> rest =
        all.subList(Math.min((Integer) requireNonNull(in[2].data), all.size()), all.size());
    return new LiteralBuilder(builder).array(as.array(rest, false), as.constant(rest.size()));
  }

  private Value isPlainArray(Internal node, Value[] in) {
    if (in[2].isConstant() && in[2].data != as.realm.intrinsic(Intrinsic.ARRAY_VALUES)) {
      return as.constant(false);
    }
    return in[2].isConstant() && as.holds(ArrayIteration.builtInNext(as.realm))
        ? as.instanceOf(in[1], JsArray.class)
        : builder.expressions.generic(node, in, Effect.READS);
  }

  private @Nullable Value toKey(Value key) {
    if (as.unwrap(key).rep == Rep.REFERENCE) {
      if (!as.guesses()) {
        return null;
      }
      as.guard(as.not(as.instanceOf(key, JsObject.class)), "not a primitive");
    }
    return key;
  }

  private @Nullable Value count(Value arguments) {
    int known = Arguments.listed(arguments).count();
    if (known >= 0) {
      return as.constant(known);
    }
    return arguments.type == Object[].class || as.guesses()
        ? as.length(Object[].class, requireList(arguments))
        : null;
  }

  private Value requireList(Value arguments) {
    as.guard(as.instanceOf(arguments, Object[].class), "arguments object in use");
    return arguments;
  }

  private Value prototypeOf(@Nullable JsObject object, Internal node, Value[] in) {
    Lookup link =
        object != null && object.shape.dictionary != null
            ? Lookup.from(object, PROTOTYPE_LINK)
            : null;
    if (object == null || link == null || !as.assume(link.valid())) {
      return builder.expressions.generic(node, in, Effect.READS);
    }
    return as.constant(object.shape.prototype == null ? NULL : object.shape.prototype);
  }

  private @Nullable Value getSuper(Value base, Value key, Value self) {
    Handler handler =
        base.constant() instanceof JsObject object
                && !object.intercepts("length")
                && key.constant() instanceof String text
                && Keys.of(text) instanceof String name
            ? Handler.reading(object, name)
            : null;
    return handler == null ? null : builder.properties.load(handler, base, self);
  }
}
