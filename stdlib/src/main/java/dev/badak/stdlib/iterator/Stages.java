package dev.badak.stdlib.iterator;

import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The iterators that the lazy methods of {@code Iterator.prototype} return. */
final class Stages {
  private Stages() {}

  static final class Mapping extends IteratorHelper {
    private final Source source;

    Mapping(Realm realm, Source source) {
      super(realm, source.iteration);
      this.source = source;
    }

    @Override
    @Nullable Object advance() {
      Object value = source.step();
      return value == null ? null : source.apply(value);
    }
  }

  static final class Filtering extends IteratorHelper {
    private final Source source;

    Filtering(Realm realm, Source source) {
      super(realm, source.iteration);
      this.source = source;
    }

    @Override
    @Nullable Object advance() {
      return source.nextGiving(true);
    }
  }

  static final class Flattening extends IteratorHelper {
    private final Source source;
    private @Nullable Iteration inner;

    Flattening(Realm realm, Source source) {
      super(realm, source.iteration);
      this.source = source;
    }

    @Override
    @Nullable Object advance() {
      Object value = inner == null ? null : stepInner(inner);
      while (value == null) {
        Object outer = source.step();
        if (outer == null) {
          return null;
        }
        value = stepInner(begin(source.apply(outer)));
      }
      return value;
    }

    private Iteration begin(Object mapped) {
      try {
        inner = Source.flatten(realm, mapped, "Iterator.prototype.flatMap");
      } catch (JsException | StackOverflowError thrown) {
        open.closeQuietly();
        throw thrown;
      }
      open.add(inner);
      return inner;
    }

    private @Nullable Object stepInner(Iteration iteration) {
      Object value;
      try {
        value = iteration.step();
      } catch (JsException | StackOverflowError thrown) {
        open.remove(iteration);
        open.closeQuietly();
        throw thrown;
      }
      if (value == null) {
        open.remove(iteration);
      }
      return value;
    }
  }

  static final class Taking extends IteratorHelper {
    private final Iteration source;
    private double remaining;

    Taking(Realm realm, Iteration source, double limit) {
      super(realm, source);
      this.source = source;
      this.remaining = limit;
    }

    @Override
    @Nullable Object advance() {
      if (remaining == 0) {
        open.close();
        return null;
      }
      remaining--;
      return source.step();
    }
  }

  static final class Dropping extends IteratorHelper {
    private final Iteration source;
    private double remaining;

    Dropping(Realm realm, Iteration source, double limit) {
      super(realm, source);
      this.source = source;
      this.remaining = limit;
    }

    @Override
    @Nullable Object advance() {
      for (; remaining > 0; remaining--) {
        if (!source.skip()) {
          return null;
        }
      }
      return source.step();
    }
  }

  /** Chunks, or windows if each group starts only one value after the last. */
  static final class Grouping extends IteratorHelper {
    private final Iteration source;
    private final long size;
    private final boolean sliding;
    private final ArrayDeque<Object> group = new ArrayDeque<>();
    private boolean allowsPartial;

    Grouping(Realm realm, Iteration source, long size, boolean sliding, boolean allowsPartial) {
      super(realm, source);
      this.source = source;
      this.size = size;
      this.sliding = sliding;
      this.allowsPartial = allowsPartial;
    }

    @Override
    @Nullable Object advance() {
      while (!open.isEmpty() && group.size() < size) {
        Object value = source.step();
        if (value == null) {
          open.remove(source);
        } else {
          group.add(value);
        }
      }
      if (group.size() < size && (group.isEmpty() || !allowsPartial)) {
        return null;
      }
      JsArray result = JsArray.copyOf(realm, group);
      if (sliding) {
        group.removeFirst();
        allowsPartial = false;
      } else {
        group.clear();
      }
      return result;
    }
  }
}
