package dev.badak.node.host;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Standard output, which gathers a long run of short writes to a pipe, where each would wake the
 * reader.
 *
 * <p>Gathering begins only after more than a pipe holds has been written without a flush, at which
 * point Node too may be holding output back. A thread sees that nothing is held for longer than a
 * millisecond, whatever the program goes on to do.
 */
public final class BurstStream extends OutputStream {
  private static final int PIPE_BYTES = 64 << 10;
  private static final int SHORT_BYTES = 1024;
  private static final long HOLD_NANOS = 1_000_000;

  private final OutputStream sink;

  /** The bytes of the short writes that were not gathered since the last flush. */
  private volatile long run;

  /** Null except during a burst. */
  private byte @Nullable [] held;

  private int count;
  private @Nullable Boolean isPipe;

  public BurstStream(OutputStream sink) {
    this.sink = sink;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value});
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    if (length > SHORT_BYTES || count + length > PIPE_BYTES) {
      sendHeld();
    }
    if (held != null && length <= SHORT_BYTES) {
      System.arraycopy(bytes, offset, held, count, length);
      count += length;
      return;
    }
    sink.write(bytes, offset, length);
    if (length <= SHORT_BYTES) {
      run += length;
      if (run > PIPE_BYTES && isPipe()) {
        beginBurst();
      }
    }
  }

  private boolean isPipe() {
    if (isPipe == null) {
      try {
        String target = Files.readSymbolicLink(Path.of("/proc/self/fd/1")).toString();
        isPipe = target.startsWith("pipe:") || target.startsWith("socket:");
      } catch (IOException notLinux) {
        isPipe = false;
      }
    }
    return isPipe;
  }

  private void beginBurst() {
    byte[] burst = new byte[PIPE_BYTES];
    Thread.ofPlatform()
        .daemon()
        .name("badak-output")
        .start(
            () -> {
              do {
                LockSupport.parkNanos(HOLD_NANOS);
              } while (keepUp(burst));
            });
    held = burst;
  }

  /** Whether the burst goes on. */
  private synchronized boolean keepUp(byte[] burst) {
    if (held == burst && (count == 0 || !trySendHeld())) {
      flush();
    }
    return held == burst;
  }

  private void sendHeld() throws IOException {
    int length = count;
    count = 0;
    if (held != null && length > 0) {
      sink.write(held, 0, length);
    }
  }

  /** A pipe fails only because its reader has left, which the next write will find again. */
  private boolean trySendHeld() {
    try {
      sendHeld();
      return true;
    } catch (IOException readerHasLeft) {
      return false;
    }
  }

  @Override
  public void flush() {
    if (run > 0) {
      synchronized (this) {
        trySendHeld();
        held = null;
        run = 0;
      }
    }
  }
}
