package dev.badak.stdlib.arraybuffer;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.stdlib.family.Family;

/** ArrayBuffer or SharedArrayBuffer, with the steps that their methods have in common. */
enum BufferKind {
  UNSHARED(Intrinsic.ARRAY_BUFFER, Intrinsic.ARRAY_BUFFER_PROTOTYPE),
  SHARED(Intrinsic.SHARED_ARRAY_BUFFER, Intrinsic.SHARED_ARRAY_BUFFER_PROTOTYPE);

  final Intrinsic prototype;
  private final Intrinsic constructor;

  BufferKind(Intrinsic constructor, Intrinsic prototype) {
    this.constructor = constructor;
    this.prototype = prototype;
  }

  String className() {
    return requireNonNull(constructor.globalName());
  }

  JsArrayBuffer receiver(Object self, String method) {
    if (self instanceof JsArrayBuffer buffer && (buffer.shared != null) == (this == SHARED)) {
      return buffer;
    }
    throw Family.incompatible(self, fullName(method));
  }

  JsArrayBuffer resizableReceiver(Object self, String method) {
    JsArrayBuffer buffer = receiver(self, method);
    if (!buffer.isResizable()) {
      throw Family.incompatible(self, fullName(method));
    }
    return buffer;
  }

  JsArrayBuffer attached(JsArrayBuffer buffer, String method) {
    if (buffer.detached) {
      throw JsArrayBuffer.detachedError(fullName(method));
    }
    return buffer;
  }

  int maxByteLength(Object self) {
    JsArrayBuffer buffer = receiver(self, "maxByteLength");
    return buffer.isResizable() && !buffer.detached ? buffer.maxByteLength() : buffer.byteLength();
  }

  /** ECMA-262 #sec-arraybuffer.prototype.slice and #sec-sharedarraybuffer.prototype.slice */
  JsArrayBuffer slice(Realm realm, Object self, Object start, Object end) {
    JsArrayBuffer buffer = attached(receiver(self, "slice"), "slice");
    int length = buffer.byteLength();
    int first = (int) Conversions.toRelativeIndex(start, length, 0);
    int count = Math.max((int) Conversions.toRelativeIndex(end, length, length) - first, 0);
    JsFunction species = Access.speciesConstructor(buffer, realm.function(constructor));
    JsArrayBuffer copy = attached(receiver(species.construct(count), "slice"), "slice");
    if (copy.aliases(buffer)) {
      throw Errors.typeError(className() + " subclass returned this from species constructor");
    } else if (copy.byteLength() < count) {
      throw Errors.typeError(className() + " subclass returned too short a buffer");
    }
    attached(buffer, "slice").copyTo(first, copy, 0, Math.min(count, buffer.byteLength() - first));
    return copy;
  }

  String badLength(String method) {
    return fullName(method) + ": Invalid length parameter";
  }

  private String fullName(String method) {
    return className() + ".prototype." + method;
  }
}
