package dev.badak.runtime.interrupt;

/** Ends a script. No {@code catch} or {@code finally} of the script sees it. */
public class Termination extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Termination(String reason) {
    super(reason, null, false, false);
  }
}
