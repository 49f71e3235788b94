package dev.badak.benchmarks.install;

import java.io.IOException;
import java.io.Serial;

/** Something could not be installed; the message tells the user what to do. */
public final class InstallException extends IOException {
  @Serial private static final long serialVersionUID = 1;

  InstallException(String message) {
    super(message);
  }
}
