package dev.badak.stdlib.arraybuffer;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.SharedMemory;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-arraybuffer-constructor and #sec-sharedarraybuffer-constructor */
final class BufferConstructors {
  private BufferConstructors() {}

  @Builtin(name = "ArrayBuffer", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsArrayBuffer arrayBuffer(Realm realm, Object newTarget, Object length, Object options) {
    return construct(BufferKind.UNSHARED, newTarget, length, options);
  }

  @Builtin(name = "SharedArrayBuffer", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsArrayBuffer sharedArrayBuffer(
      Realm realm, Object newTarget, Object length, Object options) {
    return construct(BufferKind.SHARED, newTarget, length, options);
  }

  @Builtin(name = "isView", length = 1, pure = true)
  static boolean isView(Realm realm, Object self, Object value) {
    return value instanceof BufferView;
  }

  private static JsArrayBuffer construct(
      BufferKind kind, Object newTarget, Object length, Object options) {
    JsFunction constructor = Family.requireNew(newTarget, kind.className());
    long byteLength = Conversions.toIndex(length, "Invalid array buffer length");
    Object limit = options instanceof JsObject object ? object.get("maxByteLength") : UNDEFINED;
    long max =
        limit == UNDEFINED
            ? JsArrayBuffer.FIXED
            : Conversions.toIndex(limit, "Invalid array buffer max length");
    if (limit != UNDEFINED && byteLength > max) {
      throw Errors.rangeError("Invalid array buffer max length");
    }
    JsObject prototype = constructor.prototypeFor(kind.prototype);
    int maxByteLength = JsArrayBuffer.checkedSize(max);
    return kind == BufferKind.SHARED
        ? new JsArrayBuffer(
            prototype, new SharedMemory(JsArrayBuffer.checkedSize(byteLength), maxByteLength))
        : new JsArrayBuffer(prototype, JsArrayBuffer.allocate(byteLength), maxByteLength);
  }
}
