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
}
