package dev.badak.runtime.object;

import dev.badak.runtime.option.Option;
import dev.badak.runtime.speculation.Assumption;
import org.jspecify.annotations.Nullable;

/** Remembers the widest element kind that the arrays made at one place came to need. */
public final class ArraySite {
  private ElementKind kind =
      Agent.uses(Option.ELEMENT_KINDS) ? ElementKind.NONE : ElementKind.REFERENCE;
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
    if (wider == kind || !Agent.uses(Option.ALLOCATION_SITES)) {
      return;
    } else if (settled != null) {
      settled.invalidate("element kind widened");
      settled = null;
    }
    kind = wider;
  }
}
