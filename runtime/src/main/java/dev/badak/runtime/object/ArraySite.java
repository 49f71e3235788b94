package dev.badak.runtime.object;

import dev.badak.runtime.speculation.Assumption;
import org.jspecify.annotations.Nullable;

/** Remembers the widest element kind that the arrays made at one place came to need. */
public final class ArraySite {
  private ElementKind kind = ElementKind.NONE;
  private @Nullable Assumption settled;

  public ElementKind kind() {
    return kind;
  }

  /** Holds until the kind widens. */
  public Assumption settled() {
    if (settled == null) {
      settled = new Assumption();
    }
    return settled;
  }

  public void widen(ElementKind needed) {
    ElementKind wider = kind.union(needed);
    if (wider != kind && settled != null) {
      settled.invalidate("element kind widened");
      settled = null;
    }
    kind = wider;
  }
}
