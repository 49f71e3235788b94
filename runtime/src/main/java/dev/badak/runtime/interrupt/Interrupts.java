package dev.badak.runtime.interrupt;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * Lets any thread have an action run on the JavaScript thread, at its next function entry or loop
 * back-edge. An action must not run JavaScript; it stops the script by throwing {@link
 * Termination}.
 */
public final class Interrupts {
  private final ArrayDeque<Runnable> actions = new ArrayDeque<>();
  private volatile boolean requested;
  private volatile boolean wantsCalls;
  private boolean callsAreWatched;
  private @Nullable PollSite site;

  public synchronized void request(Runnable action) {
    actions.add(action);
    requested = true;
    wantsCalls = true;
    if (site != null) {
      site.set(true);
    }
  }

  /** Stops the running script with a {@link Termination}. */
  public void terminate(String reason) {
    request(
        () -> {
          throw new Termination(reason);
        });
  }

  /** Like {@link #terminate}, and again at every later poll, in case Java code catches it. */
  public void terminateForGood(String reason) {
    request(
        () -> {
          terminateForGood(reason);
          throw new Termination(reason);
        });
  }

  /** The poll of the interpreter and of long-running built-ins. */
  public void poll() {
    if (requested) {
      runActions();
    }
  }

  /** The one test that an interpreted call makes, for a request and for a profiler alike. */
  public boolean wantsCalls() {
    return wantsCalls;
  }

  public synchronized void watchCalls() {
    callsAreWatched = true;
    wantsCalls = true;
  }

  /** What compiled code polls instead. */
  public synchronized PollSite site() {
    if (site == null) {
      site = new PollSite(this);
      site.set(requested);
    }
    return site;
  }

  /** Forgets requests that no script has served. */
  public synchronized void clear() {
    actions.clear();
    requested = false;
    wantsCalls = callsAreWatched;
    if (site != null) {
      site.set(false);
    }
  }

  void runActions() {
    StackRoom.ensure();
    for (Runnable action = next(); action != null; action = next()) {
      action.run();
    }
  }

  private synchronized @Nullable Runnable next() {
    Runnable action = actions.poll();
    if (actions.isEmpty()) {
      clear();
    }
    return action;
  }
}
