package dev.badak.node.fs;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A thread's native memory, through which bytes pass to and from a call. A call that held an array
 * in place instead would stop the collector for as long as it blocked.
 *
 * @param bytes the memory, which this buffer keeps allocated
 */
record Passage(long address, ByteBuffer bytes) {
  static final int SMALLEST = 1 << 16;
  static final int LARGEST = 1 << 20;

  /** What {@code O_DIRECT} needs. */
  private static final int ALIGNMENT = 4096;

  private static final ThreadLocal<@Nullable Passage> OF_THREAD = new ThreadLocal<>();

  /** Has room for the length, or else is the largest. */
  static Passage of(int length) {
    Passage passage = OF_THREAD.get();
    if (passage == null || passage.bytes.capacity() < Math.min(length, LARGEST)) {
      int size = length <= SMALLEST ? SMALLEST : LARGEST;
      MemorySegment memory = Arena.ofAuto().allocate(size, ALIGNMENT);
      passage = new Passage(memory.address(), memory.asByteBuffer());
      OF_THREAD.set(passage);
    }
    return passage;
  }
}
