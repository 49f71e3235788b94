package dev.badak.node.buffer;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.inspect.Inspector;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;

/** A realm's {@code Buffer} class, and how the rest of the API makes and reads its instances. */
public final class Buffers {
  private final Realm realm;
  private final JsFunction constructor;
  private final JsObject prototype;

  private Buffers(Realm realm) {
    this.realm = realm;
    prototype = Family.inheriting(realm, Intrinsic.UINT8_ARRAY_PROTOTYPE);
    constructor = BufferConstructorTable.construct(realm);
    constructor.setPrototypeOf(realm.intrinsic(Intrinsic.UINT8_ARRAY));
    constructor.put("prototype", prototype, Attributes.WRITABLE);
    BufferConstructorTable.install(realm, constructor);
    prototype.put("constructor", constructor, Attributes.HIDDEN);
    BufferPrototypeTable.install(realm, prototype);
    prototype.put(Inspector.hook(realm), BufferPrototypeTable.inspect(realm), Attributes.HIDDEN);
  }

  public static Buffers of(Realm realm) {
    Buffers buffers = realm.attachment(Buffers.class);
    if (buffers == null) {
      StackRoom.ensureAmple();
      buffers = realm.attach(Buffers.class, new Buffers(realm));
    }
    return buffers;
  }

  public JsFunction constructor() {
    return constructor;
  }

  /** A buffer that takes over the bytes. */
  public JsTypedArray wrap(byte[] bytes) {
    return view(JsArrayBuffer.wrap(realm, bytes), 0, bytes.length);
  }

  JsTypedArray view(JsArrayBuffer memory, int offset, int length) {
    return new JsTypedArray(prototype, ElementType.UINT8, memory, offset, length);
  }

  /** A copy of the bytes of an argument that could also have been a string. */
  public static byte[] bytesOfView(String name, Object value) {
    if (value instanceof BufferView view) {
      return view.copyOfBytes();
    }
    throw NodeErrors.invalidType(
        name, "of type string or an instance of Buffer, TypedArray, or DataView", value);
  }

  static JsTypedArray requireBytes(String name, Object value) {
    if (value instanceof JsTypedArray array && array.type == ElementType.UINT8) {
      return array;
    }
    throw NodeErrors.invalidType(name, "an instance of Buffer or Uint8Array", value);
  }
}
