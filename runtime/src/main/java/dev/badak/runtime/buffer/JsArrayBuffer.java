package dev.badak.runtime.buffer;

import dev.badak.runtime.interrupt.Allowance;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An ArrayBuffer or a SharedArrayBuffer (ECMA-262 #sec-arraybuffer-objects). A fixed-length one is
 * exactly a byte array, which its typed arrays hold too. A resizable one has a byte array that it
 * replaces as it grows, and a shared one has a {@link SharedMemory}.
 *
 * <p>The methods that take byte indices expect the caller to have checked them.
 */
public final class JsArrayBuffer extends JsObject {
  /** The longest array that a JVM can be relied on to make. */
  public static final int MAX_BYTE_LENGTH = Integer.MAX_VALUE - 8;

  /** The maximum length of a buffer that cannot be resized. */
  public static final int FIXED = -1;

  static final byte[] NO_BYTES = {};

  /** Read it freely; set it through {@link #detach}. */
  public boolean detached;

  /** Set by a host whose views of the buffer must outlive any one of their owners: no transfer. */
  public boolean pinned;

  public final @Nullable SharedMemory shared;
  private final int maxByteLength;

  /** All zeros from {@link #byteLength} on. */
  private byte[] bytes;

  private int byteLength;

  /** A buffer that takes over the array; {@code maxByteLength} may be {@link #FIXED}. */
  public JsArrayBuffer(JsObject prototype, byte[] bytes, int maxByteLength) {
    super(prototype);
    this.shared = null;
    this.bytes = bytes;
    this.byteLength = bytes.length;
    this.maxByteLength = maxByteLength;
  }

  public JsArrayBuffer(JsObject prototype, SharedMemory memory) {
    super(prototype);
    this.shared = memory;
    this.bytes = NO_BYTES;
    this.maxByteLength = memory.maxByteLength();
  }

  /** A fixed-length ArrayBuffer that takes over the array. */
  public static JsArrayBuffer wrap(Realm realm, byte[] bytes) {
    return new JsArrayBuffer(realm.intrinsic(Intrinsic.ARRAY_BUFFER_PROTOTYPE), bytes, FIXED);
  }

  /** ECMA-262 #sec-createbytedatablock */
  public static byte[] allocate(long byteLength) {
    Allowance.reserve(checkedSize(byteLength));
    try {
      return new byte[(int) byteLength];
    } catch (OutOfMemoryError tooLarge) {
      throw allocationFailed();
    }
  }

  /** The size as an int, or a RangeError if no buffer can be that long. */
  public static int checkedSize(long byteLength) {
    if (byteLength > MAX_BYTE_LENGTH) {
      throw allocationFailed();
    }
    return (int) byteLength;
  }

  static JsException allocationFailed() {
    return Errors.rangeError("Array buffer allocation failed");
  }

  /** The TypeError of a method that met a detached buffer. */
  public static JsException detachedError(String method) {
    return Errors.typeError("Cannot perform " + method + " on a detached ArrayBuffer");
  }

  public int byteLength() {
    return shared == null ? byteLength : shared.byteLength();
  }

  /** {@link #FIXED} if it can neither be resized nor grown. */
  public int maxByteLength() {
    return maxByteLength;
  }

  public boolean isResizable() {
    return maxByteLength != FIXED;
  }

  /** The bytes of an unshared buffer, until it is next resized. The array may be longer. */
  public byte[] bytes() {
    return bytes;
  }

  /** ECMA-262 #sec-detacharraybuffer; the buffer must not be shared. */
  public void detach() {
    Agent.current().noDetachedBuffers.invalidate("a buffer was detached");
    detached = true;
    bytes = NO_BYTES;
    byteLength = 0;
  }

  /** The buffer must be resizable and unshared, and the length within its maximum. */
  public void resize(int newLength) {
    if (newLength > bytes.length) {
      byte[] grown = allocate(Math.clamp(bytes.length * 3L / 2, newLength, maxByteLength));
      System.arraycopy(bytes, 0, grown, 0, byteLength);
      bytes = grown;
    } else if (newLength < byteLength) {
      Arrays.fill(bytes, newLength, byteLength, (byte) 0);
    }
    byteLength = newLength;
  }

  /** The little-endian, sign-extended value of {@code 1 << shift} bytes. */
  public long load(int byteIndex, int shift) {
    if (shared != null) {
      return shared.load(byteIndex, shift);
    }
    return switch (shift) {
      case 0 -> bytes[byteIndex];
      case 1 -> Bytes.getInt16(bytes, byteIndex);
      case 2 -> Bytes.getInt32(bytes, byteIndex);
      default -> Bytes.getInt64(bytes, byteIndex);
    };
  }

  public void store(int byteIndex, int shift, long bits) {
    if (shared != null) {
      shared.store(byteIndex, shift, bits);
      return;
    }
    switch (shift) {
      case 0 -> bytes[byteIndex] = (byte) bits;
      case 1 -> Bytes.setInt16(bytes, byteIndex, (int) bits);
      case 2 -> Bytes.setInt32(bytes, byteIndex, (int) bits);
      default -> Bytes.setInt64(bytes, byteIndex, bits);
    }
  }

  /** Stores the same element {@code count} times in a row. */
  public void fill(int byteIndex, int shift, long bits, int count) {
    int size = count << shift;
    if (shared != null) {
      // A bulk copy could let another agent see a part of an element.
      for (int done = 0; done < size; done += 1 << shift) {
        shared.store(byteIndex + done, shift, bits);
      }
    } else if (shift == 0 || bits == 0) {
      Arrays.fill(bytes, byteIndex, byteIndex + size, (byte) bits);
    } else if (count > 0) {
      store(byteIndex, shift, bits);
      for (int done = 1 << shift; done < size; done += Math.min(done, size - done)) {
        System.arraycopy(bytes, byteIndex, bytes, byteIndex + done, Math.min(done, size - done));
      }
    }
  }

  /** A new array with a copy of the range. */
  public byte[] read(int byteIndex, int count) {
    byte[] copy = allocate(count);
    read(byteIndex, copy, 0, count);
    return copy;
  }

  public void read(int byteIndex, byte[] target, int targetIndex, int count) {
    if (shared != null) {
      shared.read(byteIndex, target, targetIndex, count);
    } else if (count > 0) {
      System.arraycopy(bytes, byteIndex, target, targetIndex, count);
    }
  }

  public void write(int byteIndex, byte[] source, int sourceIndex, int count) {
    if (shared != null) {
      shared.write(byteIndex, source, sourceIndex, count);
    } else if (count > 0) {
      System.arraycopy(source, sourceIndex, bytes, byteIndex, count);
    }
  }

  /** Copies a range, which may overlap its destination. A count below one copies nothing. */
  public void copyTo(int byteIndex, JsArrayBuffer target, int targetIndex, int count) {
    if (count <= 0) {
      return;
    }
    if (shared == null) {
      target.write(targetIndex, bytes, byteIndex, count);
    } else if (target.shared == null) {
      shared.read(byteIndex, target.bytes, targetIndex, count);
    } else {
      shared.copyTo(byteIndex, target.shared, targetIndex, count);
    }
  }

  /** Whether the two are views of the same memory. */
  public boolean aliases(JsArrayBuffer other) {
    return this == other || (shared != null && shared == other.shared);
  }
}
