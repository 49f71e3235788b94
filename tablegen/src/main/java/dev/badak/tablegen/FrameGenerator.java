package dev.badak.tablegen;

/**
 * Writes methods that do nothing, in very large frames: entering one proves that the stack has that
 * much room.
 *
 * <p>Compiled, their frames are small, but HotSpot still probes for the interpreter's frame, which
 * it would need to deoptimise. That is one store a page, and far cheaper than a deep recursion.
 */
final class FrameGenerator {
  /** A {@code long} takes two of the interpreter's words. */
  private static final int LOCALS_PER_KILOBYTE = 64;

  /** Enough that no compiler inlines the method, and makes its caller probe on every entry. */
  private static final int ASSIGNED = 200;

  private FrameGenerator() {}

  static JavaFile generate() {
    JavaFile file =
        new JavaFile("dev.badak.runtime.interrupt", "LargeFrames", "Methods with large frames.");
    file.open("final class LargeFrames");
    file.member("private LargeFrames()");
    method(file, 16);
    method(file, 96);
    file.close();
    return file;
  }

  private static void method(JavaFile file, int kilobytes) {
    file.openMember("static void enter" + kilobytes + "K()");
    // Never true, but no compiler can tell, so the method keeps a point to deoptimise at.
    file.open("if (Thread.currentThread().threadId() < 0)");
    for (int i = 0; i < kilobytes * LOCALS_PER_KILOBYTE; i++) {
      file.line("long v" + i + (i < ASSIGNED ? " = 0;" : ";"));
    }
    file.line("throw new AssertionError();");
    file.close();
    file.close();
  }
}
