package dev.badak.stdlib.arraybuffer;

import static dev.badak.stdlib.arraybuffer.BufferKind.SHARED;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.SharedMemory;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;

/** ECMA-262 #sec-properties-of-the-sharedarraybuffer-prototype-object */
final class SharedArrayBufferPrototype {
  private SharedArrayBufferPrototype() {}

  @Builtin(name = "byteLength", kind = Builtin.Kind.GETTER, pure = true)
  static int byteLength(Realm realm, Object self) {
    return SHARED.receiver(self, "byteLength").byteLength();
  }

  @Builtin(name = "maxByteLength", kind = Builtin.Kind.GETTER, pure = true)
  static int maxByteLength(Realm realm, Object self) {
    return SHARED.maxByteLength(self);
  }

  @Builtin(name = "growable", kind = Builtin.Kind.GETTER, pure = true)
  static boolean growable(Realm realm, Object self) {
    return SHARED.receiver(self, "growable").isResizable();
  }

  @Builtin(name = "slice", length = 2)
  static JsArrayBuffer slice(Realm realm, Object self, Object start, Object end) {
    return SHARED.slice(realm, self, start, end);
  }

  /** ECMA-262 #sec-sharedarraybuffer.prototype.grow */
  @Builtin(name = "grow", length = 1)
  static void grow(Realm realm, Object self, Object newLength) {
    SharedMemory memory = requireNonNull(SHARED.resizableReceiver(self, "grow").shared);
    String problem = SHARED.badLength("grow");
    if (!memory.grow(Conversions.toIndex(newLength, problem))) {
      throw Errors.rangeError(problem);
    }
  }
}
