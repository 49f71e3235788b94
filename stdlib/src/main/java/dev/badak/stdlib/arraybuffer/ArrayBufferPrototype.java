package dev.badak.stdlib.arraybuffer;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static dev.badak.stdlib.arraybuffer.BufferKind.UNSHARED;

import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;

/** ECMA-262 #sec-properties-of-the-arraybuffer-prototype-object */
final class ArrayBufferPrototype {
  private ArrayBufferPrototype() {}

  @Builtin(name = "byteLength", kind = Builtin.Kind.GETTER, pure = true)
  static int byteLength(Realm realm, Object self) {
    return UNSHARED.receiver(self, "byteLength").byteLength();
  }

  @Builtin(name = "maxByteLength", kind = Builtin.Kind.GETTER, pure = true)
  static int maxByteLength(Realm realm, Object self) {
    return UNSHARED.maxByteLength(self);
  }

  @Builtin(name = "resizable", kind = Builtin.Kind.GETTER, pure = true)
  static boolean resizable(Realm realm, Object self) {
    return UNSHARED.receiver(self, "resizable").isResizable();
  }

  @Builtin(name = "detached", kind = Builtin.Kind.GETTER, pure = true)
  static boolean detached(Realm realm, Object self) {
    return UNSHARED.receiver(self, "detached").detached;
  }

  @Builtin(name = "slice", length = 2)
  static JsArrayBuffer slice(Realm realm, Object self, Object start, Object end) {
    return UNSHARED.slice(realm, self, start, end);
  }

  /** ECMA-262 #sec-arraybuffer.prototype.resize */
  @Builtin(name = "resize", length = 1)
  static void resize(Realm realm, Object self, Object newLength) {
    JsArrayBuffer buffer = UNSHARED.resizableReceiver(self, "resize");
    String problem = UNSHARED.badLength("resize");
    long length = Conversions.toIndex(newLength, problem);
    if (length > UNSHARED.attached(buffer, "resize").maxByteLength()) {
      throw Errors.rangeError(problem);
    }
    buffer.resize((int) length);
  }

  @Builtin(name = "transfer")
  static JsArrayBuffer transfer(Realm realm, Object self, Object newLength) {
    JsArrayBuffer buffer = UNSHARED.receiver(self, "transfer");
    return move(realm, buffer, newLength, buffer.maxByteLength(), "transfer");
  }

  @Builtin(name = "transferToFixedLength")
  static JsArrayBuffer transferToFixedLength(Realm realm, Object self, Object newLength) {
    JsArrayBuffer buffer = UNSHARED.receiver(self, "transferToFixedLength");
    return move(realm, buffer, newLength, JsArrayBuffer.FIXED, "transferToFixedLength");
  }

  /** ECMA-262 #sec-arraybuffercopyanddetach, which copies nothing if the size stays the same. */
  private static JsArrayBuffer move(
      Realm realm, JsArrayBuffer buffer, Object newLength, int maxByteLength, String method) {
    long length =
        newLength == UNDEFINED
            ? buffer.byteLength()
            : Conversions.toIndex(newLength, "Invalid array buffer length");
    byte[] bytes = UNSHARED.attached(buffer, method).bytes();
    if (buffer.pinned) {
      throw Errors.typeError("This ArrayBuffer cannot be detached");
    } else if (maxByteLength != JsArrayBuffer.FIXED && length > maxByteLength) {
      throw Errors.rangeError("Invalid array buffer length");
    } else if (length != bytes.length) {
      bytes = JsArrayBuffer.allocate(length);
      buffer.read(0, bytes, 0, Math.min(bytes.length, buffer.byteLength()));
    }
    JsArrayBuffer moved =
        new JsArrayBuffer(realm.intrinsic(UNSHARED.prototype), bytes, maxByteLength);
    buffer.detach();
    return moved;
  }
}
