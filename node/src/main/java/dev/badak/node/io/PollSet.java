package dev.badak.node.io;

import dev.badak.node.posix.Libc;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Descriptors to wait for in one call of {@code poll}. */
public final class PollSet {
  public static final int READABLE = 1;
  public static final int WRITABLE = 4;
  public static final int FOREVER = -1;

  private static final int ENTRY_BYTES = 8;

  private ByteBuffer entries = allocate(8);
  private int size;

  private static ByteBuffer allocate(int capacity) {
    return ByteBuffer.allocateDirect(capacity * ENTRY_BYTES).order(ByteOrder.nativeOrder());
  }

  public void clear() {
    size = 0;
  }

  /** A negative descriptor takes a place, and is never ready. */
  public void add(int descriptor, int events) {
    if (size * ENTRY_BYTES == entries.capacity()) {
      entries = allocate(2 * size).put(0, entries, 0, entries.capacity());
    }
    // The second int holds two shorts: the events wanted, and those that happened.
    entries.putInt(size * ENTRY_BYTES, descriptor).putInt(size * ENTRY_BYTES + 4, events);
    size++;
  }

  /** Whether any is ready. A signal can end the wait early. */
  public boolean await(int timeoutMillis) {
    return Libc.call("poll", MemorySegment.ofBuffer(entries).address(), size, timeoutMillis) > 0;
  }

  /** An error or a hang-up counts, since the next read or write then tells of it. */
  public boolean isReady(int index) {
    return entries.getShort(index * ENTRY_BYTES + 6) != 0;
  }
}
