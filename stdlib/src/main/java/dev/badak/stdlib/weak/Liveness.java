package dev.badak.stdlib.weak;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An agent's dealings with the garbage collector (ECMA-262 #sec-weakref-processing-model). It has
 * no thread: it acts on what has been collected whenever the agent runs out of jobs.
 */
final class Liveness implements Runnable {
  /** A weak reference with something to do once it is cleared. That must not run JavaScript. */
  abstract static class Watch extends WeakReference<Object> {
    Watch(Object referent, Liveness liveness) {
      super(referent, liveness.collected);
    }

    abstract void collected();
  }

  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private @Nullable Set<Object> kept;

  static Liveness of(Agent agent) {
    Liveness liveness = agent.attachment(Liveness.class);
    if (liveness == null) {
      liveness = agent.attach(Liveness.class, new Liveness());
      agent.setAfterJobs(liveness);
    }
    return liveness;
  }

  /** ECMA-262 #sec-canbeheldweakly */
  static boolean canBeHeldWeakly(Realm realm, Object value) {
    return value instanceof JsObject
        || (value instanceof Symbol symbol
            && (symbol.description() == null
                || realm.agent.symbols.get(symbol.description()) != symbol));
  }

  /** The value, or a TypeError that starts with the complaint if it cannot be held weakly. */
  static Object requireHoldable(Realm realm, Object value, String complaint) {
    if (canBeHeldWeakly(realm, value)) {
      return value;
    }
    throw Errors.typeError(complaint + ": " + Errors.describe(value));
  }

  /** ECMA-262 #sec-addtokeptobjects */
  void keep(Object target) {
    if (kept == null) {
      kept = Collections.newSetFromMap(new IdentityHashMap<>());
    }
    kept.add(target);
  }

  /** Acts on what has been collected; when that is nothing, it costs one read. */
  void sweep() {
    for (Reference<?> cleared = collected.poll(); cleared != null; cleared = collected.poll()) {
      ((Watch) cleared).collected();
    }
  }

  /** Runs when the agent has no job left. */
  @Override
  public void run() {
    kept = null;
    sweep();
  }
}
