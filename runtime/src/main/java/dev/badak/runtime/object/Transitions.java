package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;

import java.lang.ref.WeakReference;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shapes that follow one shape. Most are held weakly, so unused ones go away. */
final class Transitions {
  /** Not a record, whose equality is slow to start. */
  private static final class Edge {
    final Object key;
    final int attributes;

    Edge(Object key, int attributes) {
      this.key = key;
      this.attributes = attributes;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Edge edge && edge.attributes == attributes && edge.key.equals(key);
    }

    @Override
    public int hashCode() {
      return key.hashCode() + attributes;
    }
  }

  private @Nullable Shape first;

  /** The last of the others to be found, which is the likeliest to be wanted next. */
  private @Nullable Shape recent;

  private @Nullable Map<Edge, WeakReference<Shape>> others;
  private int refusals;

  @Nullable Shape find(Object key, int attributes) {
    if (first != null && adds(first, key, attributes)) {
      return first;
    } else if (recent != null && adds(recent, key, attributes)) {
      return recent;
    }
    WeakReference<Shape> known = others == null ? null : others.get(new Edge(key, attributes));
    recent = known == null ? null : known.get();
    return recent;
  }

  void put(Shape next) {
    Field field = requireNonNull(next.added);
    if (first == null || adds(first, field.key, field.attributes)) {
      first = next;
      return;
    }
    if (others == null) {
      others = new HashMap<>();
    }
    recent = null;
    others.put(new Edge(field.key, field.attributes), Agent.hint(next));
  }

  boolean reaches(int limit) {
    if (others == null || others.size() < limit) {
      return false;
    }
    if (++refusals % limit == 0) {
      others.values().removeIf(shape -> shape.get() == null);
    }
    return true;
  }

  void addTo(Collection<Shape> shapes) {
    if (first != null) {
      shapes.add(first);
    }
    if (others != null) {
      for (WeakReference<Shape> reference : others.values()) {
        Shape shape = reference.get();
        if (shape != null) {
          shapes.add(shape);
        }
      }
    }
  }

  private static boolean adds(Shape shape, Object key, int attributes) {
    Field field = requireNonNull(shape.added);
    return field.attributes == attributes && field.key.equals(key);
  }
}
