package dev.badak.compiler.builder;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.cache.Handler;
import dev.badak.interpreter.cache.PropertyCache;
import dev.badak.runtime.object.JsObject;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tests a receiver against the shapes of a cache, and builds each one's case.
 *
 * <p>A receiver that fits none deoptimises. If the cache is incomplete, or that has happened too
 * often, it takes the cache's own slower path instead.
 */
final class ShapeDispatch {
  /** Caches go on growing for longer than other guesses, so they get one more try. */
  private static final int MAX_MISSES = 3;

  private static final String REASON = "wrong shape";
  private static final Routine MIGRATE = new Routine(JsObject.class, "migrate", Effect.WRITES);

  private final Assembler as;
  private final Value receiver;
  private final Label end = new Label();

  /** Null if a receiver that fits no case deoptimises. */
  private final @Nullable Label fallback;

  ShapeDispatch(Assembler as, PropertyCache cache, Value receiver) {
    this.as = as;
    this.receiver = receiver;
    this.fallback = cache.isIncomplete() || as.node().misses >= MAX_MISSES ? new Label() : null;
  }

  /**
   * A case that is no object's; {@code test} goes on if it applies, as {@link Assembler#require}
   * does.
   */
  void primitive(boolean isLast, Consumer<@Nullable Label> test, Supplier<Value> build) {
    Label next = isLast ? fallback : new Label();
    test.accept(next);
    as.jump(end, build.get());
    if (!isLast) {
      as.bind(requireNonNull(next));
    }
  }

  /** {@code build} is given the first handler of each group, and the receiver as an object. */
  void objects(List<List<Handler>> groups, BiFunction<Handler, Value, Value> build) {
    if (groups.isEmpty()) {
      return;
    }
    Value object = as.narrow(receiver, commonClass(groups), fallback, REASON);
    Value shape = shapeOf(object, groups);
    for (List<Handler> group : groups) {
      Label next = group == groups.getLast() ? fallback : new Label();
      Label matched = new Label();
      for (Handler handler : group.subList(0, group.size() - 1)) {
        Label other = new Label();
        as.branch(as.is(shape, handler.shape), matched, other);
        as.bind(other);
      }
      as.require(as.is(shape, group.getLast().shape), next, REASON);
      if (group.size() > 1) {
        as.join(matched, null);
      } else {
        as.facts = as.facts.withShape(object, group.getFirst().shape);
      }
      Origin origin = as.origin();
      as.jump(end, build.apply(group.getFirst(), object));
      as.at(origin.node());
      if (group != groups.getLast()) {
        as.bind(requireNonNull(next));
      }
    }
  }

  /** Whether every receiver that goes on has fitted a case. */
  boolean isExhaustive() {
    return fallback == null;
  }

  Value finish(Supplier<Value> generic) {
    if (fallback != null) {
      as.bind(fallback);
      as.jump(end, generic.get());
    }
    return as.bind(end);
  }

  /** After a miss, objects may be around that still have a shape which one of these replaced. */
  private Value shapeOf(Value object, List<List<Handler>> groups) {
    boolean migrates = false;
    for (List<Handler> group : groups) {
      for (Handler handler : group) {
        as.graph.assumptions.add(handler.shape.current());
        migrates |= handler.shape.isMigrationTarget() && as.node().misses > 0;
      }
    }
    if (migrates) {
      Label current = new Label();
      as.jumpUnless(
          as.not(as.is(as.get(Fields.SHAPE, object), groups.getFirst().getFirst().shape)), current);
      as.call(MIGRATE, object);
      as.facts = as.facts.without(Fields.SPILL_BITS);
      as.join(current, null);
    }
    return as.get(Fields.SHAPE, object);
  }

  private static Class<?> commonClass(List<List<Handler>> groups) {
    Class<?> common = groups.getFirst().getFirst().shape.layout.type();
    for (List<Handler> group : groups) {
      for (Handler handler : group) {
        while (!common.isAssignableFrom(handler.shape.layout.type())
            || !Modifier.isPublic(common.getModifiers())) {
          common = common.getSuperclass();
        }
      }
    }
    return common;
  }
}
