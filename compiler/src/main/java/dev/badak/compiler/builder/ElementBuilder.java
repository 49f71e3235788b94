package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.Condition;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.cache.KeyedCache;
import dev.badak.interpreter.cache.KeyedReadCache;
import dev.badak.interpreter.cache.KeyedWriteCache;
import dev.badak.interpreter.cache.ReadCache;
import dev.badak.interpreter.cache.WriteCache;
import dev.badak.interpreter.expression.KeyEnumerator;
import dev.badak.interpreter.expression.Seen;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.value.Strings;
import org.jspecify.annotations.Nullable;

/** Builds the accesses with computed keys, from the kinds of element that they have met. */
final class ElementBuilder {
  static final Routine CHAR_AT = new Routine(Strings.class, "charAt", Effect.NONE);
  static final Routine ONE_CHARACTER = new Routine(Strings.class, "of", Effect.NONE);

  private static final String REASON = "wrong kind of element";
  private static final int UNINDEXED = KeyedCache.ONE_NAME | KeyedCache.OTHER;
  private static final int DETAILS =
      KeyedCache.STORED_DOUBLE | KeyedCache.STORED_OTHER | KeyedCache.NOT_ARRAY;

  private static final Routine READ =
      new Routine(KeyedReadCache.class, "read", Effect.ANY, Object.class, Object.class);
  private static final Routine WRITE =
      new Routine(
          KeyedWriteCache.class, "write", Effect.ANY, Object.class, Object.class, Object.class);
  private static final Routine OR_UNDEFINED =
      new Routine(FastPaths.class, "elementOrUndefined", Effect.READS);

  private static final Routine STORE = new Routine(FastPaths.class, "store", Effect.WRITES);

  private static final Routine CANONICAL = new Routine(Elements.class, "canonical", Effect.NONE);

  private static final Routine VALUE_AT = new Routine(KeyEnumerator.class, "valueAt", Effect.READS);

  private final GraphBuilder builder;
  private final Assembler as;

  ElementBuilder(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
  }

  /** Whether the site may be specialised. Its feedback has a few steps to widen by. */
  private boolean guesses() {
    return as.function.speculates && as.node().misses < 3;
  }

  Value read(KeyedReadCache cache, Value receiver, Value key) {
    int seen = cache.seen();
    ReadCache named = cache.named();
    if (guesses() && seen == KeyedCache.ONE_NAME && named != null) {
      as.guard(builder.comparisons.isKey(key, as.constant(named.key)), "wrong key");
      return builder.properties.read(named, receiver);
    } else if (guesses() && seen == 0 && as.node().misses == 0) {
      return as.deoptimize("no feedback");
    }
    boolean misses =
        (seen & KeyedCache.MISSING) != 0
            || ((seen & KeyedCache.TYPED) != 0 && !TypedArrays.isSimple(cache.elementType()));
    if (!guesses()
        || seen == 0
        || (seen & UNINDEXED) != 0
        || (misses && !as.assume(as.realm.agent.plainPrototypes))) {
      Label read = new Label();
      Value enumerator = InternalBuilder.enumeratorOf(key);
      if (enumerator != null && as.graph.uses(Option.INTRINSICS)) {
        Label elsewhere = new Label();
        Value value = as.call(VALUE_AT, enumerator, receiver, key);
        as.jumpUnless(as.not(as.is(value, null)), elsewhere);
        as.jump(read, value);
        as.bind(elsewhere);
      }
      return as.join(read, as.done(as.call(READ, as.constant(cache), receiver, key)));
    }
    Value index = as.toInt(key);
    Label end = new Label();
    Label hole = new Label();
    int cases =
        seen
            & (KeyedCache.DENSE
                | KeyedCache.STRING
                | (TypedArrays.isSimple(cache.elementType()) ? KeyedCache.TYPED : 0));
    while (cases != 0) {
      int kind = Integer.lowestOneBit(cases);
      cases -= kind;
      Label next = cases == 0 && !misses ? null : new Label();
      as.jump(
          end,
          switch (kind) {
            case KeyedCache.STRING -> as.call(ONE_CHARACTER, codeUnit(receiver, index, next));
            case KeyedCache.TYPED ->
                new TypedArrays(as, requireNonNull(cache.elementType()), receiver, index, next)
                    .load();
            default ->
                element(
                    storeOf(cache.seen(), receiver, kind, index, next),
                    kind,
                    index,
                    misses && (seen & KeyedCache.NOT_ARRAY) == 0 ? hole : next);
          });
      if (next != null) {
        as.bind(next);
      }
    }
    Value other = misses ? as.call(OR_UNDEFINED, receiver, index) : null;
    if (other != null) {
      as.guard(as.not(as.is(other, null)), REASON);
    }
    as.jump(end, other);
    as.bind(hole);
    return as.join(end, as.constant(UNDEFINED));
  }

  /** An element of an array whose store is of one of the kinds. Anything else deoptimises. */
  Value dense(int kinds, Value array, Value index) {
    Label end = new Label();
    for (int rest = kinds; rest != 0; rest &= rest - 1) {
      int kind = Integer.lowestOneBit(rest);
      Label next = rest == kind ? null : new Label();
      as.jump(end, element(storeOf(kinds, array, kind, index, next), kind, index, next));
      if (next != null) {
        as.bind(next);
      }
    }
    return as.bind(end);
  }

  Value codeUnit(Value string, Value index, @Nullable Label otherwise) {
    builder.comparisons.requireString(string, otherwise);
    as.require(
        as.inBounds(index, as.call(PropertyBuilder.STRING_LENGTH, string)),
        otherwise,
        "out of bounds");
    return as.call(CHAR_AT, string, index);
  }

  /** The dense store of the kind, once the index is known to be within it. No shape is needed. */
  private Value storeOf(
      int seen, Value receiver, int kind, Value index, @Nullable Label otherwise) {
    Value object =
        as.narrow(
            receiver,
            (seen & KeyedCache.NOT_ARRAY) == 0 ? JsArray.class : JsObject.class,
            otherwise,
            REASON);
    Value store =
        as.narrow(
            as.recall(Fields.ELEMENTS, object, () -> as.get(Fields.ELEMENTS, object)),
            arrayType(kind),
            otherwise,
            REASON);
    as.require(as.inBounds(index, as.length(arrayType(kind), store)), otherwise, REASON);
    return store;
  }

  private Value element(Value store, int kind, Value index, @Nullable Label otherwise) {
    Value element = as.load(arrayType(kind), store, index, Effect.READS);
    as.require(
        as.not(
            switch (kind) {
              case KeyedCache.INTS ->
                  as.compare(Condition.EQUAL, element, as.constant(Elements.INT_HOLE));
              case KeyedCache.DOUBLES ->
                  as.compare(
                      Condition.EQUAL,
                      as.call(Fields.TO_BITS, element),
                      as.constant(Elements.DOUBLE_HOLE));
              case KeyedCache.BOOLEANS -> as.compare(Condition.EQUAL, element, as.constant(0));
              default -> as.is(element, null);
            }),
        otherwise,
        REASON);
    return kind == KeyedCache.BOOLEANS
        ? as.compare(Condition.EQUAL, element, as.constant((int) Elements.TRUE))
        : element;
  }

  private static Class<?> arrayType(int kind) {
    return kind == KeyedCache.INTS
        ? int[].class
        : kind == KeyedCache.DOUBLES
            ? double[].class
            : kind == KeyedCache.BOOLEANS ? byte[].class : Object[].class;
  }

  Value write(KeyedWriteCache cache, Value receiver, Value key, Value value) {
    int seen = cache.seen() & ~DETAILS;
    WriteCache named = cache.named();
    if (guesses() && seen == KeyedCache.ONE_NAME && named != null) {
      as.guard(builder.comparisons.isKey(key, as.constant(named.key)), "wrong key");
      return builder.properties.write(named, receiver, value);
    } else if (guesses() && seen == 0 && as.node().misses == 0) {
      return as.deoptimize("no feedback");
    }
    if (!guesses()
        || seen == 0
        || (seen & UNINDEXED) != 0
        || !writeIndexed(cache, receiver, key, value)) {
      as.call(WRITE, as.constant(cache), receiver, key, value);
    }
    return as.done(value);
  }

  /** False if it has built nothing. */
  private boolean writeIndexed(KeyedWriteCache cache, Value receiver, Value key, Value value) {
    int seen = cache.seen() & ~DETAILS;
    int stored =
        (cache.seen() & KeyedCache.STORED_OTHER) != 0
            ? Seen.NUMBER | Seen.NULLISH | Seen.BOOLEAN
            : (cache.seen() & KeyedCache.STORED_DOUBLE) != 0 ? Seen.NUMBER : Seen.INT;
    if ((seen & KeyedCache.TYPED) != 0) {
      int kinds = builder.numbers.kinds(value, stored);
      if ((seen & ~KeyedCache.MISSING) != KeyedCache.TYPED
          || !TypedArrays.isSimple(cache.elementType())
          || !Seen.only(kinds, NumberBuilder.NUMBER_LIKE)) {
        return false;
      }
      ElementType type = requireNonNull(cache.elementType());
      Value number =
          TypedArrays.wraps(type)
              ? builder.numbers.truncated(value, kinds)
              : as.toDouble(builder.numbers.number(value, kinds));
      Value index = as.toInt(key);
      Label outside = seen == KeyedCache.TYPED ? null : new Label();
      new TypedArrays(as, type, receiver, index, outside).store(number);
      if (outside != null) {
        Label end = new Label();
        as.jump(end);
        as.bind(outside);
        as.call(WRITE, as.constant(cache), receiver, key, value);
        as.join(end, null);
      }
    } else if (Integer.bitCount(seen) == 1
        && (seen & KeyedCache.DENSE) != 0
        && as.node().misses < 2) {
      Value index = as.toInt(key);
      Value store = storeOf(cache.seen(), receiver, seen, index, null);
      if ((cache.seen() & KeyedCache.NOT_ARRAY) == 0 && as.assume(as.realm.agent.plainPrototypes)) {
        // Filling a hole is then no different, and the length is cheaper to read than the element.
        as.guard(
            as.compare(
                Condition.LESS, index, as.get(Fields.LENGTH, as.cast(receiver, JsArray.class))),
            REASON);
      } else {
        element(store, seen, index, null);
      }
      as.store(arrayType(seen), store, index, fitted(value, seen, null));
    } else if (as.assume(as.realm.agent.plainPrototypes)) {
      put(receiver, as.toInt(key), value, cache.seen());
    } else {
      return false;
    }
    return true;
  }

  /**
   * Stores or adds an element of a plain object. Prototypes must be assumed plain. Where an array
   * of the likeliest of the kinds has room, the store is written out, so that HotSpot learns for
   * each site by itself whether it ever needs more.
   */
  void put(Value receiver, Value index, Value given, int seen) {
    Value value = as.unwrap(given);
    int kind = likeliest(value, seen);
    Label end = new Label();
    if (kind != 0) {
      Label slow = new Label();
      Value array = as.narrow(receiver, JsArray.class, slow, REASON);
      Value store = storeOf(kind, array, kind, index, slow);
      as.store(arrayType(kind), store, index, fitted(value, kind, slow));
      Value length = as.get(Fields.LENGTH, array);
      as.jumpUnless(as.compare(Condition.GREATER_EQUAL, index, length), end);
      as.jumpUnless(as.compare(Condition.GREATER_EQUAL, length, as.constant(0)), end);
      as.put(Fields.LENGTH, array, as.primitive(Primitive.IADD, index, as.constant(1)));
      as.jump(end);
      as.bind(slow);
    }
    as.guard(as.call(STORE, receiver, index, value), REASON);
    as.join(end, null);
    forgetElements();
  }

  /** The widest kind seen that can hold the value, as arrays end up so; zero if there is none. */
  private static int likeliest(Value value, int seen) {
    int possible =
        value.rep == Rep.REFERENCE
            ? seen
            : seen
                & (KeyedCache.REFERENCES
                    | (value.rep == Rep.BOOLEAN
                        ? KeyedCache.BOOLEANS
                        : KeyedCache.DOUBLES | KeyedCache.INTS));
    for (int kind :
        new int[] {
          KeyedCache.REFERENCES, KeyedCache.DOUBLES, KeyedCache.INTS, KeyedCache.BOOLEANS
        }) {
      if ((possible & kind) != 0) {
        return kind;
      }
    }
    return 0;
  }

  /** Called when an array may have changed its length or its store. */
  void forgetElements() {
    as.facts = as.facts.without(Fields.ELEMENTS).without("length");
  }

  /** The value as a dense store of the kind holds it, once it is checked to fit. */
  Value fitted(Value value, int kind, @Nullable Label otherwise) {
    if (kind == KeyedCache.REFERENCES) {
      return as.box(value);
    } else if (kind == KeyedCache.BOOLEANS) {
      as.require(as.instanceOf(value, Boolean.class), otherwise, REASON);
      return as.primitive(Primitive.IADD, as.is(value, true), as.constant((int) Elements.FALSE));
    } else if (kind == KeyedCache.INTS) {
      Value integer = as.toInt(value);
      as.require(
          as.not(as.compare(Condition.EQUAL, integer, as.constant(Elements.INT_HOLE))),
          otherwise,
          REASON);
      return integer;
    }
    Value number = as.toDouble(value);
    return mayBeHole(number) ? as.call(CANONICAL, number) : number;
  }

  /**
   * A typed array can give the signalling NaN that marks a hole. Arithmetic makes it quiet, except
   * for negation, and for an operation with 0 or 1, which HotSpot may fold away.
   */
  private static boolean mayBeHole(Value number) {
    if (number.constant() instanceof Double known) {
      return known.isNaN();
    } else if (number.op != Op.PRIMITIVE || number.is(Primitive.DNEG)) {
      return number.op != Op.TO_DOUBLE || number.inputs[0].rep != Rep.INT;
    }
    for (Value input : number.inputs) {
      if (input.constant() instanceof Double known && (known == 0 || Math.abs(known) == 1)) {
        return true;
      }
    }
    return false;
  }
}
