package dev.badak.interpreter.execution;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** Runs a frame. A stack walk takes each Java frame of this class for one interpreted call. */
public final class Activation {
  private Activation() {}

  /** Runs a statement, and returns its completion. A null point is its start. */
  public static @Nullable Object run(Frame frame, Stmt root, @Nullable Resumption point) {
    Machine machine = frame.template.machine;
    Agent agent = machine.agent;
    Realm callerRealm = agent.realm;
    Realm realm = frame.template.realm;
    if (agent.interrupts.wantsCalls()) {
      machine.attend(frame);
    }
    frame.caller = machine.top;
    machine.top = frame;
    try {
      if (realm != callerRealm) {
        agent.realm = realm;
      }
      return point == null ? root.run(frame) : root.resume(frame, point);
    } catch (StackOverflowError overflow) {
      // This overflows again until a frame has room, so the error's stack is nearly the deepest.
      throw new JsException(Errors.caught(overflow));
    } finally {
      machine.top = frame.caller;
      if (realm != callerRealm) {
        agent.realm = callerRealm;
      }
    }
  }
}
