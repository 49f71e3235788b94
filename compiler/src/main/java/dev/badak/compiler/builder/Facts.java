package dev.badak.compiler.builder;

import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.object.Shape;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What some places in memory certainly hold, here: the shapes of objects, and the values last read
 * from or written to their properties, cells and scopes. Knowing them saves checks and loads:
 *
 * <pre>
 *   check(p, S); a = p.x; check(p, S); b = p.x   =&gt;   check(p, S); a = p.x; b = a
 * </pre>
 *
 * A write forgets the same place in every object. At anything that may run JavaScript, and at a
 * loop's head, all is forgotten but the shapes that are stable. A set is never changed, so that
 * edges can keep theirs.
 */
final class Facts {
  static final Facts NONE = new Facts(new Fact[0]);

  /** Older facts are forgotten, so that long functions do not cost quadratic time. */
  private static final int MAX_FACTS = 40;

  /** A place is a property key, a cell, an index in a scope, or a {@link Member}. */
  private record Fact(Object place, Value object, Object content) {}

  /** The place of a shape that an object had, and has still if that shape has stayed stable. */
  private static final Object FORMER_SHAPE = new Object();

  private final Fact[] facts;

  private Facts(Fact[] facts) {
    this.facts = facts;
  }

  @Nullable Shape shapeOf(Value object) {
    return (Shape) find(Fields.SHAPE, object.stripped());
  }

  /** The shape that the object has, or had when it was last checked. */
  @Nullable Shape lastShapeOf(Value object) {
    Shape shape = shapeOf(object);
    return shape != null ? shape : (Shape) find(FORMER_SHAPE, object.stripped());
  }

  /** What is left once anything may have happened. */
  Facts lasting() {
    Fact[] kept =
        keep(fact -> fact.content instanceof Shape shape && shape.isStable()).facts.clone();
    Arrays.setAll(
        kept,
        i ->
            kept[i].place == FORMER_SHAPE
                ? kept[i]
                : new Fact(FORMER_SHAPE, kept[i].object, kept[i].content));
    return kept.length == 0 ? NONE : new Facts(kept);
  }

  @Nullable Value valueAt(Object place, Value object) {
    return (Value) find(place, object.stripped());
  }

  Facts withShape(Value object, Shape shape) {
    return shapeOf(object) == shape ? this : with(Fields.SHAPE, object, shape);
  }

  /** Any value of the old shape might be the object that has just left it. */
  Facts afterTransition(Value object, Shape old, Shape shape) {
    return keep(fact -> fact.content != old).with(Fields.SHAPE, object, shape);
  }

  Facts afterRead(Object place, Value object, Value value) {
    return with(place, object, value);
  }

  Facts afterWrite(Object place, Value object, Value value) {
    return without(place).with(place, object, value);
  }

  Facts without(Object place) {
    return keep(fact -> !isSame(fact.place, place));
  }

  Facts sharedWith(Facts other) {
    if (other == this) {
      return this;
    }
    Facts shared = keep(fact -> other.find(fact.place, fact.object) == fact.content);
    for (Fact fact : facts) {
      if (fact.content instanceof Shape shape
          && shape.isStable()
          && shared.lastShapeOf(fact.object) == null
          && other.lastShapeOf(fact.object) == shape) {
        shared = shared.with(FORMER_SHAPE, fact.object, shape);
      }
    }
    return shared;
  }

  private @Nullable Object find(Object place, Value object) {
    for (int i = facts.length - 1; i >= 0; i--) {
      if (facts[i].object == object && isSame(facts[i].place, place)) {
        return facts[i].content;
      }
    }
    return null;
  }

  private static boolean isSame(Object a, Object b) {
    return a == b || (!(a instanceof Member) && a.equals(b));
  }

  private Facts with(Object place, Value object, Object content) {
    Fact[] grown = Arrays.copyOfRange(facts, facts.length < MAX_FACTS ? 0 : 1, facts.length + 1);
    grown[grown.length - 1] = new Fact(place, object.stripped(), content);
    return new Facts(grown);
  }

  private Facts keep(Predicate<Fact> test) {
    Fact[] kept = new Fact[facts.length];
    int count = 0;
    for (Fact fact : facts) {
      if (test.test(fact)) {
        kept[count++] = fact;
      }
    }
    return count == facts.length ? this : new Facts(Arrays.copyOf(kept, count));
  }
}
