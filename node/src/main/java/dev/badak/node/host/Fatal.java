package dev.badak.node.host;

import dev.badak.runtime.interrupt.Termination;

/** Ends the run because of a value that was thrown and that nothing dealt with. */
public final class Fatal extends Termination {
  private static final long serialVersionUID = 1;

  private final transient Object thrown;
  private final int status;

  Fatal(Object thrown, int status) {
    super("uncaught error");
    this.thrown = thrown;
    this.status = status;
  }

  public Object thrown() {
    return thrown;
  }

  public int status() {
    return status;
  }
}
