package dev.badak.runtime.interrupt;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;

/**
 * A boolean that costs hot code nothing to test. HotSpot treats the target of a constant call site
 * as a constant, so the test disappears; changing the target discards the machine code that relied
 * on it, even while that runs. So it suits only what changes rarely.
 */
public class Flag extends MutableCallSite {
  private static final MethodHandle LOWERED = MethodHandles.zero(int.class);
  private static final MethodHandle RAISED = MethodHandles.constant(int.class, 1);

  public Flag() {
    super(LOWERED);
  }

  public final boolean isRaised() {
    return getTarget() != LOWERED;
  }

  public final void set(boolean raised) {
    if (isRaised() != raised) {
      setTarget(raised ? RAISED : LOWERED);
      syncAll(new MutableCallSite[] {this});
    }
  }
}
