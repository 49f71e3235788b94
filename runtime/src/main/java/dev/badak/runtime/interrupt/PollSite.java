package dev.badak.runtime.interrupt;

/** The poll of compiled code: raised while an interrupt waits. */
public final class PollSite extends Flag {
  private final Interrupts interrupts;

  PollSite(Interrupts interrupts) {
    this.interrupts = interrupts;
  }

  public void poll() {
    if (isRaised()) {
      interrupts.runActions();
    }
  }
}
