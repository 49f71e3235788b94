package dev.badak.runtime.interrupt;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;

/**
 * A poll that costs a hot loop nothing. HotSpot treats the target of a constant call site as a
 * constant, so the test disappears; changing the target discards the machine code that relied on
 * it, and the loop then sees the change.
 */
public final class PollSite extends MutableCallSite {
  private static final MethodHandle QUIET = MethodHandles.zero(int.class);
  private static final MethodHandle SIGNALLED = MethodHandles.constant(int.class, 1);

  private final Interrupts interrupts;

  PollSite(Interrupts interrupts) {
    super(QUIET);
    this.interrupts = interrupts;
  }

  public void poll() {
    if (getTarget() != QUIET) {
      interrupts.runActions();
    }
  }

  void signal(boolean requested) {
    MethodHandle target = requested ? SIGNALLED : QUIET;
    if (getTarget() != target) {
      setTarget(target);
      syncAll(new MutableCallSite[] {this});
    }
  }
}
