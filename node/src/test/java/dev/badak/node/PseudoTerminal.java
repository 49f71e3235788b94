package dev.badak.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.badak.node.posix.Libc;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The command in a terminal of its own, with the test at the keyboard. */
final class PseudoTerminal implements AutoCloseable {
  private static final int READ_WRITE_NO_WAIT_NO_CONTROL = 0x2 | 0x800 | 0x100;
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(90);

  private final int master;
  private final Process process;
  private final StringBuilder unread = new StringBuilder();

  PseudoTerminal(Path home) throws IOException {
    master = Libc.call("posix_openpt", READ_WRITE_NO_WAIT_NO_CONTROL);
    assertThat(Libc.call("unlockpt", master)).isZero();
    String device = new String(Libc.bytesAt(Libc.callPointer("ptsname", master)), UTF_8);
    // A new session takes the first terminal that it opens, whose Ctrl-C then signals it.
    ProcessBuilder builder =
        new ProcessBuilder(
            "setsid",
            "--wait",
            "sh",
            "-c",
            "exec \"$@\" <>\"$0\" >&0 2>&0",
            device,
            System.getProperty("java.home") + "/bin/java",
            "-Xrs",
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    builder.environment().clear();
    builder.environment().putAll(Map.of("HOME", home.toString(), "TERM", "xterm", "NO_COLOR", "1"));
    process = builder.start();
  }

  void type(String keys) {
    try (Arena arena = Arena.ofConfined()) {
      int length = keys.getBytes(UTF_8).length;
      assertThat(Libc.callLong("write", master, Libc.string(arena, keys), length))
          .isEqualTo(length);
    }
  }

  /** Reads up to the end of each text in turn. */
  void expect(String... texts) throws InterruptedException {
    long start = System.nanoTime();
    for (String text : texts) {
      while (unread.indexOf(text) < 0) {
        if (System.nanoTime() - start > PATIENCE_NANOS) {
          fail("expected %s in %s", text, unread);
        }
        readSome();
      }
      unread.delete(0, unread.indexOf(text) + text.length());
    }
  }

  int awaitExit() throws InterruptedException {
    return process.waitFor();
  }

  private void readSome() throws InterruptedException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment buffer = arena.allocate(4096);
      long count = Libc.callLong("read", master, buffer.address(), buffer.byteSize());
      if (count > 0) {
        unread.append(new String(buffer.asSlice(0, count).toArray(ValueLayout.JAVA_BYTE), UTF_8));
      } else {
        Thread.sleep(10);
      }
    }
  }

  @Override
  public void close() {
    process.destroyForcibly();
    Libc.call("close", master);
  }
}
