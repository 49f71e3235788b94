package dev.badak.node.host;

import dev.badak.runtime.interrupt.Termination;
import org.jspecify.annotations.Nullable;

/** Ends the run at once, past every {@code catch} and {@code finally} of the script. */
public final class Exit extends Termination {
  public static final int FAILURE = 1;
  public static final int BAD_USAGE = 9;
  public static final int INTERNAL_ERROR = 70;
  public static final int OUT_OF_MEMORY = 134;
  private static final long serialVersionUID = 1;

  private final int code;
  private final @Nullable String complaint;

  public Exit(int code, @Nullable String complaint) {
    super("exit");
    this.code = code;
    this.complaint = complaint;
  }

  /** As the program gave it. */
  public int code() {
    return code;
  }

  /** As much of the code as a process can end with. */
  public int status() {
    return code & 0xFF;
  }

  /** What to tell the user, if anything. */
  public @Nullable String complaint() {
    return complaint;
  }
}
