package dev.badak.compiler.builder;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Value;
import dev.badak.runtime.object.Shape;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The shapes that some values certainly have, here. A fact dies at anything that may run
 * JavaScript, and at a loop's head.
 */
record KnownShapes(@Nullable Value object, @Nullable Shape shape, @Nullable KnownShapes rest) {
  static final KnownShapes NONE = new KnownShapes(null, null, null);

  /** Older facts are forgotten, so that long functions do not cost quadratic time. */
  private static final int MAX_FACTS = 24;

  @Nullable Shape of(Value value) {
    Value wanted = value.stripped();
    int count = 0;
    for (KnownShapes fact = this; fact != null && count < MAX_FACTS; fact = fact.rest, count++) {
      if (fact.object == wanted) {
        return fact.shape;
      }
    }
    return null;
  }

  KnownShapes with(Value value, Shape known) {
    return new KnownShapes(value.stripped(), known, this);
  }

  /** Any value of the old shape might be the object that has just left it. */
  KnownShapes without(Shape old) {
    return keep(fact -> fact.shape != old);
  }

  KnownShapes sharedWith(KnownShapes other) {
    return other == this ? this : keep(fact -> other.of(requireNonNull(fact.object)) == fact.shape);
  }

  private KnownShapes keep(Predicate<KnownShapes> test) {
    KnownShapes kept = NONE;
    int count = 0;
    for (KnownShapes fact = this;
        fact != null && fact.object != null && count < MAX_FACTS;
        fact = fact.rest, count++) {
      if (of(fact.object) == fact.shape && test.test(fact)) {
        kept = new KnownShapes(fact.object, fact.shape, kept);
      }
    }
    return kept;
  }
}
