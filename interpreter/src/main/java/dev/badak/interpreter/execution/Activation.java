package dev.badak.interpreter.execution;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** Runs a frame. A stack walk takes each Java frame of this class for one interpreted call. */
public final class Activation {
  private Activation() {}

  /** Returns the function's result, or a {@link Handover}. A null point is the start. */
  public static Object run(Frame frame, Stmt root, @Nullable Resumption point) {
    Machine machine = frame.template.machine;
    Agent agent = machine.agent;
    Realm callerRealm = agent.realm;
    Realm realm = frame.template.realm;
    agent.interrupts.poll();
    frame.caller = machine.top;
    machine.top = frame;
    try {
      if (realm != callerRealm) {
        agent.realm = realm;
      }
      Object completion = point == null ? root.run(frame) : root.resume(frame, point);
      return completion == null ? UNDEFINED : completion;
    } finally {
      machine.top = frame.caller;
      if (realm != callerRealm) {
        agent.realm = callerRealm;
      }
    }
  }
}
