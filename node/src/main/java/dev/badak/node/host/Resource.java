package dev.badak.node.host;

import org.jspecify.annotations.Nullable;

/** Something of the system's that a program holds, and that must not outlast it. */
public interface Resource {
  /** Gives it back, without running JavaScript. */
  void release();

  /** Its name in {@code process.getActiveResourcesInfo}, while that should list it. */
  default @Nullable String activeName() {
    return null;
  }
}
