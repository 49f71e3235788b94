package dev.badak.runtime.speculation;

import dev.badak.runtime.interrupt.StackRoom;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fact that holds until the runtime says otherwise, and then never again. Code that relies on one
 * tests nothing itself: whoever breaks the fact pays for telling the dependents.
 */
public final class Assumption implements Dependent {
  private boolean holds = true;

  /** Weak, so that a long-lived fact does not keep dead code alive. */
  private @Nullable List<WeakReference<Dependent>> dependents;

  private int pruneAt = 16;

  public boolean holds() {
    return holds;
  }

  public void register(Dependent dependent) {
    if (dependents == null) {
      dependents = new ArrayList<>(2);
    } else if (dependents.size() >= pruneAt) {
      dependents.removeIf(reference -> reference.get() == null);
      pruneAt = 2 * dependents.size() + 16;
    }
    dependents.add(new WeakReference<>(dependent));
  }

  @Override
  public void invalidate(String reason) {
    List<WeakReference<Dependent>> told = dependents;
    if (told != null) {
      StackRoom.ensure();
      for (WeakReference<Dependent> reference : told) {
        Dependent dependent = reference.get();
        if (dependent != null) {
          dependent.invalidate(reason);
        }
      }
    }
    dependents = null;
    holds = false;
  }
}
