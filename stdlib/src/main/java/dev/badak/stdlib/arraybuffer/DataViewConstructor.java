package dev.badak.stdlib.arraybuffer;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsDataView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** ECMA-262 #sec-dataview-constructor */
final class DataViewConstructor {
  private DataViewConstructor() {}

  @Builtin(name = "DataView", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static JsDataView construct(
      Realm realm, Object newTarget, Object source, Object byteOffset, Object byteLength) {
    JsFunction constructor = Family.requireNew(newTarget, "DataView");
    if (!(source instanceof JsArrayBuffer buffer)) {
      throw Errors.typeError("First argument to DataView constructor must be an ArrayBuffer");
    }
    long offset =
        Conversions.toIndex(byteOffset, "Start offset is outside the bounds of the buffer");
    int room = roomAfter(buffer, offset);
    long length = buffer.isResizable() ? BufferView.TRACKING : room;
    if (byteLength != UNDEFINED) {
      length = Conversions.toIndex(byteLength, "Invalid DataView length");
      checkFits(length, room);
    }
    JsObject prototype = constructor.prototypeFor(Intrinsic.DATA_VIEW_PROTOTYPE);
    // The conversion and the prototype's getter may each have shrunk the buffer.
    checkFits(length, roomAfter(buffer, offset));
    return new JsDataView(prototype, buffer, (int) offset, (int) length);
  }

  private static int roomAfter(JsArrayBuffer buffer, long offset) {
    if (buffer.detached) {
      throw JsArrayBuffer.detachedError("DataView");
    } else if (offset > buffer.byteLength()) {
      throw Errors.rangeError("Start offset " + offset + " is outside the bounds of the buffer");
    }
    return buffer.byteLength() - (int) offset;
  }

  private static void checkFits(long length, int room) {
    if (length > room) {
      throw Errors.rangeError("Invalid DataView length " + length);
    }
  }
}
