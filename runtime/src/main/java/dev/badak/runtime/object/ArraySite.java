package dev.badak.runtime.object;

/** Remembers the widest element kind that the arrays made at one place came to need. */
public final class ArraySite {
  private Representation kind = Representation.INT;

  public Representation kind() {
    return kind;
  }

  public void widen(Representation needed) {
    kind = kind.union(needed);
  }
}
