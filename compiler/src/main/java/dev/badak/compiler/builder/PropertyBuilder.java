package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Condition;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.cache.Handler;
import dev.badak.interpreter.cache.PropertyCache;
import dev.badak.interpreter.cache.ReadCache;
import dev.badak.interpreter.cache.WriteCache;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Representation;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds the reads and writes of named properties from their caches' handlers. */
final class PropertyBuilder {
  static final Routine STRING_LENGTH = new Routine(Strings.class, "length", Effect.NONE);

  private static final Routine READ = new Routine(ReadCache.class, "read", Effect.ANY);
  private static final Routine WRITE =
      new Routine(WriteCache.class, "write", Effect.ANY, Object.class, Object.class);
  private static final Routine RESOLVE = new Routine(Accessor.class, "resolve", Effect.ANY);

  private final GraphBuilder builder;
  private final Assembler as;
  private final Fields fields;

  PropertyBuilder(GraphBuilder builder) {
    this.builder = builder;
    this.as = builder.as;
    this.fields = new Fields(as);
  }

  Value read(ReadCache cache, Value receiver) {
    Supplier<Value> generic = () -> as.done(as.call(READ, as.constant(cache), receiver));
    if (!as.function.speculates) {
      return generic.get();
    }
    Value known = as.remembered(cache.key, receiver);
    if (known != null) {
      return known;
    }
    List<Handler> handlers = usable(cache.currentHandlers());
    Handler certain =
        certainHandler(receiver, cache, handlers, shape -> Handler.reading(shape, cache.key));
    if (receiver.constant() instanceof JsObject object
        && object.shape.dictionary != null
        && !object.intercepts(cache.key)) {
      certain = Handler.reading(object, cache.key);
    }
    if (certain != null) {
      return load(certain, receiver, receiver);
    }
    if (!handlers.isEmpty()
        && !cache.isIncomplete()
        && !cache.sawString()
        && as.guesses()
        && handlers.stream().allMatch(handler -> handler.kind == Handler.Kind.ARRAY_LENGTH)) {
      // Every array has a length, whatever its shape.
      return load(
          handlers.getFirst(), as.narrow(receiver, JsArray.class, "not an array"), receiver);
    }
    Handler ofStrings =
        cache.sawString() || receiver.isString
            ? Handler.reading(as.realm.intrinsic(Intrinsic.STRING_PROTOTYPE), cache.key)
            : null;
    boolean strings =
        ofStrings != null
            || (cache.key.equals("length") && (cache.sawString() || receiver.isString));
    if (handlers.isEmpty() && !strings) {
      return withoutHandlers(cache, generic);
    }
    ShapeDispatch dispatch = new ShapeDispatch(as, cache, receiver);
    if (strings) {
      dispatch.primitive(
          handlers.isEmpty(),
          otherwise -> builder.comparisons.requireString(receiver, otherwise),
          () ->
              ofStrings == null
                  ? as.call(STRING_LENGTH, receiver)
                  : load(ofStrings, receiver, receiver));
    }
    dispatch.objects(grouped(handlers), (handler, object) -> load(handler, object, object));
    Value result = dispatch.finish(generic);
    if (handlers.size() > 1
        && !strings
        && dispatch.isExhaustive()
        && handlers.stream().allMatch(handler -> handler.kind == Handler.Kind.FIELD)) {
      as.facts = as.facts.afterRead(cache.key, receiver, result);
    }
    return result;
  }

  /** The {@code in} operator. */
  Value has(ReadCache cache, Value receiver, Supplier<Value> generic) {
    List<Handler> handlers = as.function.speculates ? usable(cache.currentHandlers()) : List.of();
    if (handlers.isEmpty()) {
      return generic.get();
    }
    ShapeDispatch dispatch = new ShapeDispatch(as, cache, receiver);
    dispatch.objects(
        grouped(handlers),
        (handler, _) -> {
          relyOnLookup(handler);
          return as.constant(handler.kind != Handler.Kind.ABSENT);
        });
    return dispatch.finish(generic);
  }

  private void relyOnLookup(Handler handler) {
    if (handler.lookup != null) {
      as.graph.assumptions.add(handler.lookup.valid());
      as.ensureValid();
    }
  }

  Value write(WriteCache cache, Value receiver, Value value) {
    Supplier<Value> generic =
        () -> {
          as.call(WRITE, as.constant(cache), receiver, value);
          return as.done(value);
        };
    if (!as.function.speculates || as.node().misses > 3) {
      return generic.get();
    }
    List<Handler> handlers = usable(cache.currentHandlers());
    handlers.forEach(PropertyBuilder::expectWrite);
    Rep rep = as.unwrap(value).rep;
    Representation width =
        rep == Rep.DOUBLE
            ? Representation.DOUBLE
            : value.isConstant() && value.data != null
                ? Representation.of(value.data)
                : Representation.INT;
    Handler certain =
        certainHandler(
            receiver,
            cache,
            handlers,
            shape -> Handler.writing(shape, cache.key, width, cache.defines()));
    if (certain != null && certain.kind != Handler.Kind.ACCESSOR) {
      return store(certain, receiver, value, generic);
    } else if (handlers.isEmpty()) {
      return withoutHandlers(cache, generic);
    }
    ShapeDispatch dispatch = new ShapeDispatch(as, cache, receiver);
    dispatch.objects(
        grouped(handlers), (handler, object) -> store(handler, object, value, generic));
    dispatch.finish(generic);
    return value;
  }

  private static void expectWrite(Handler handler) {
    if (handler.kind == Handler.Kind.FIELD) {
      requireNonNull(handler.field).becomeVariable();
    }
  }

  /** Drops the handlers that a change made stale even while they were being renewed. */
  private static List<Handler> usable(List<Handler> handlers) {
    handlers.removeIf(Handler::isStale);
    return handlers;
  }

  private Value withoutHandlers(PropertyCache cache, Supplier<Value> generic) {
    return cache.isIncomplete() || as.node().misses > 0
        ? generic.get()
        : as.deoptimize("no feedback");
  }

  /** The handler for a receiver whose shape is known, whatever the site has met elsewhere. */
  private @Nullable Handler certainHandler(
      Value receiver,
      PropertyCache cache,
      List<Handler> handlers,
      Function<Shape, @Nullable Handler> derive) {
    Shape shape = as.shapeOf(receiver);
    if (shape == null || shape.isDeprecated()) {
      return null;
    }
    for (Handler handler : handlers) {
      if (handler.shape == shape) {
        return handler;
      }
    }
    return shape.dictionary == null
            && shape.layout.isPlain()
            && (cache.isIncomplete() || !handlers.isEmpty())
        ? derive.apply(shape)
        : null;
  }

  /** Puts together the shapes that one piece of code serves. */
  private List<List<Handler>> grouped(List<Handler> handlers) {
    Map<Object, List<Handler>> groups = new LinkedHashMap<>();
    for (Handler handler : handlers) {
      Object action = handler;
      if (handlers.size() > 1 && handler.kind == Handler.Kind.FIELD && handler.field != null) {
        Member place = Fields.placeOf(handler.shape, handler.field);
        action =
            List.of(place.owner(), place.name(), handler.field.slot, handler.field.representation);
      } else if (handler.kind != Handler.Kind.ADD && handler.lookup != null) {
        as.assume(handler.lookup.valid());
        action = handler.lookup.cell() == null ? Handler.Kind.ABSENT : handler.lookup.cell();
      }
      groups.computeIfAbsent(action, _ -> new ArrayList<>()).add(handler);
    }
    return List.copyOf(groups.values());
  }

  /** {@code self} is what a getter receives. */
  Value load(Handler handler, Value holder, Value self) {
    if (handler.kind == Handler.Kind.ARRAY_LENGTH) {
      Value length = as.get(Fields.LENGTH, as.cast(holder, JsArray.class));
      if (!as.guesses()) {
        return as.emit(Op.UNSIGNED, double.class, Effect.NONE, null, length);
      }
      as.guard(as.compare(Condition.GREATER_EQUAL, length, as.constant(0)), "huge array");
      as.facts = as.facts.afterRead(handler.key, holder, length);
      return length;
    }
    Value stored = stored(handler, holder);
    if (handler.kind == Handler.Kind.FIELD) {
      as.facts = as.facts.afterRead(handler.key, holder, stored);
    }
    if (handler.kind != Handler.Kind.ACCESSOR) {
      return stored;
    }
    return stored.constant() instanceof Accessor accessor && accessor.getter() != null
        ? builder.calls.callKnown(accessor.getter(), self, Arguments.of(List.of()), null)
        : as.done(as.call(RESOLVE, stored, self));
  }

  private Value stored(Handler handler, Value holder) {
    if (handler.field != null) {
      return as.folds()
              && holder.constant() instanceof JsObject known
              && known.shape == handler.shape
              && known.shape.layout.isPlain()
              && known.shape.isStable()
              && as.assume(handler.field.unchanged())
              && as.assume(known.shape.stable())
          ? as.constant(handler.field.read(known))
          : fields.load(holder, handler.shape, handler.field);
    }
    Lookup lookup = requireNonNull(handler.lookup);
    relyOnLookup(handler);
    return lookup.cell() == null
        ? as.constant(UNDEFINED)
        : builder.variables.readCell(lookup.cell());
  }

  private Value store(Handler handler, Value object, Value value, Supplier<Value> generic) {
    if (handler.kind == Handler.Kind.ACCESSOR) {
      return stored(handler, object).constant() instanceof Accessor accessor
              && accessor.setter() != null
          ? builder.calls.callKnown(accessor.setter(), object, Arguments.of(List.of(value)), value)
          : generic.get();
    }
    relyOnLookup(handler);
    if (handler.field == null) {
      return builder.variables.writeCell(
          requireNonNull(requireNonNull(handler.lookup).cell()), value);
    }
    expectWrite(handler);
    fields.store(
        object,
        handler.shape,
        handler.field,
        fields.fitted(value, handler.field),
        handler.next != null);
    if (handler.next != null) {
      as.graph.assumptions.add(handler.next.current());
      as.put(Fields.SHAPE, as.cast(object, JsObject.class), as.constant(handler.next));
      as.facts = as.facts.afterTransition(object, handler.shape, handler.next);
    }
    return as.done(value);
  }
}
