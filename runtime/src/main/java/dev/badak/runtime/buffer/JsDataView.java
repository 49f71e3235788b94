package dev.badak.runtime.buffer;

import dev.badak.runtime.object.JsObject;

/** ECMA-262 #sec-dataview-objects */
public final class JsDataView extends BufferView {
  /** The length may be {@link #TRACKING}. */
  public JsDataView(JsObject prototype, JsArrayBuffer buffer, int byteOffset, int byteLength) {
    super(prototype, buffer, byteOffset, byteLength);
  }

  @Override
  public int byteLength() {
    return bytesInView();
  }

  /** Whether it views all {@code 1 << shift} bytes from the index on. */
  public boolean fits(int index, int shift) {
    return index >= 0 && index <= bytesInView() - (1 << shift);
  }

  /** The bytes, which must fit, as a signed integer. */
  public long load(int index, int shift, boolean littleEndian) {
    return ordered(buffer.load(byteOffset + index, shift), shift, littleEndian);
  }

  public void store(int index, int shift, boolean littleEndian, long bits) {
    buffer.store(byteOffset + index, shift, ordered(bits, shift, littleEndian));
  }

  private static long ordered(long bits, int shift, boolean littleEndian) {
    return littleEndian ? bits : Long.reverseBytes(bits) >> (Long.SIZE - (Byte.SIZE << shift));
  }
}
