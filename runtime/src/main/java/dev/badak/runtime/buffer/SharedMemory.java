package dev.badak.runtime.buffer;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.badak.runtime.interrupt.Allowance;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;

/**
 * The bytes of a SharedArrayBuffer (ECMA-262 #sec-data-blocks). It belongs to no agent: hand it to
 * another thread and wrap it in a {@link JsArrayBuffer} there. A growable one reserves its maximum
 * at once, since other threads may be using the memory while it grows.
 */
public final class SharedMemory {
  private static final ValueLayout.OfShort SHORT = JAVA_SHORT_UNALIGNED.withOrder(LITTLE_ENDIAN);
  private static final ValueLayout.OfInt INT = JAVA_INT_UNALIGNED.withOrder(LITTLE_ENDIAN);
  private static final ValueLayout.OfLong LONG = JAVA_LONG_UNALIGNED.withOrder(LITTLE_ENDIAN);
  private static final VarHandle ATOMIC_INT = JAVA_INT.withOrder(LITTLE_ENDIAN).varHandle();
  private static final VarHandle ATOMIC_LONG = JAVA_LONG.withOrder(LITTLE_ENDIAN).varHandle();

  public final WaiterList waiters = new WaiterList();
  private final MemorySegment segment;
  private final int maxByteLength;
  private volatile int byteLength;

  /** The maximum may be {@link JsArrayBuffer#FIXED}. */
  public SharedMemory(int byteLength, int maxByteLength) {
    long wholeWords = (Math.max(byteLength, maxByteLength) + 7L) & -Long.BYTES;
    Allowance.reserveOutsideHeap(wholeWords);
    try {
      this.segment = Arena.ofAuto().allocate(wholeWords, Long.BYTES);
    } catch (OutOfMemoryError tooLarge) {
      throw JsArrayBuffer.allocationFailed();
    }
    this.byteLength = byteLength;
    this.maxByteLength = maxByteLength;
  }

  public int byteLength() {
    return byteLength;
  }

  public int maxByteLength() {
    return maxByteLength;
  }

  /** False if the length is below the present one or above the maximum. */
  public synchronized boolean grow(long newLength) {
    if (newLength < byteLength || newLength > maxByteLength) {
      return false;
    }
    byteLength = (int) newLength;
    return true;
  }

  /** The sign-extended value of an aligned element, in sequentially consistent order. */
  public long loadAtomically(int byteIndex, int shift) {
    if (shift == 3) {
      return (long) ATOMIC_LONG.getVolatile(segment, (long) byteIndex);
    }
    int word = (int) ATOMIC_INT.getVolatile(segment, (long) (byteIndex & -Integer.BYTES));
    int unused = Integer.SIZE - (Byte.SIZE << shift);
    int element = (word << (unused - bitInWord(byteIndex))) >> unused;
    return element;
  }

  /**
   * Replaces an aligned element if it has the expected bits. The JVM has no such operation on less
   * than an int, so a narrow element is swapped along with its neighbours.
   */
  public boolean compareAndSet(int byteIndex, int shift, long expected, long bits) {
    if (shift == 3) {
      return ATOMIC_LONG.compareAndSet(segment, (long) byteIndex, expected, bits);
    }
    long address = byteIndex & -Integer.BYTES;
    int position = bitInWord(byteIndex);
    int mask = (-1 >>> (Integer.SIZE - (Byte.SIZE << shift))) << position;
    while (true) {
      int word = (int) ATOMIC_INT.getVolatile(segment, address);
      if (((word ^ ((int) expected << position)) & mask) != 0) {
        return false;
      }
      int replaced = (word & ~mask) | (((int) bits << position) & mask);
      if (ATOMIC_INT.compareAndSet(segment, address, word, replaced)) {
        return true;
      }
    }
  }

  private static int bitInWord(int byteIndex) {
    return (byteIndex % Integer.BYTES) * Byte.SIZE;
  }

  long load(int byteIndex, int shift) {
    return switch (shift) {
      case 0 -> segment.get(JAVA_BYTE, byteIndex);
      case 1 -> segment.get(SHORT, byteIndex);
      case 2 -> segment.get(INT, byteIndex);
      default -> segment.get(LONG, byteIndex);
    };
  }

  void store(int byteIndex, int shift, long bits) {
    switch (shift) {
      case 0 -> segment.set(JAVA_BYTE, byteIndex, (byte) bits);
      case 1 -> segment.set(SHORT, byteIndex, (short) bits);
      case 2 -> segment.set(INT, byteIndex, (int) bits);
      default -> segment.set(LONG, byteIndex, bits);
    }
  }

  void read(int byteIndex, byte[] target, int targetIndex, int count) {
    MemorySegment.copy(segment, JAVA_BYTE, byteIndex, target, targetIndex, count);
  }

  void write(int byteIndex, byte[] source, int sourceIndex, int count) {
    MemorySegment.copy(source, sourceIndex, segment, JAVA_BYTE, byteIndex, count);
  }

  void copyTo(int byteIndex, SharedMemory target, int targetIndex, int count) {
    MemorySegment.copy(segment, byteIndex, target.segment, targetIndex, count);
  }
}
