package dev.badak.node.buffer;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.inspect.Inspector;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/** A realm's {@code Buffer} class, and how the rest of the API makes and reads its instances. */
public final class Buffers {
  private static final int POOL_SIZE = 64 * 1024;

  /** Any typed array can be laid over a piece of the pool. */
  private static final int ALIGNMENT = 8;

  /** How many bytes an inspected buffer shows. */
  double bytesInspected = 50;

  boolean hasWarnedOfConstructor;

  private final Realm realm;
  private final JsFunction constructor;
  private final JsObject prototype;
  private @Nullable JsArrayBuffer pool;
  private int poolUsed;

  private Buffers(Realm realm) {
    this.realm = realm;
    prototype = Family.inheriting(realm, Intrinsic.UINT8_ARRAY_PROTOTYPE);
    constructor = BufferConstructorTable.construct(realm);
    constructor.setPrototypeOf(realm.intrinsic(Intrinsic.UINT8_ARRAY));
    constructor.put("prototype", prototype, Attributes.WRITABLE);
    constructor.put("poolSize", POOL_SIZE);
    BufferConstructorTable.install(realm, constructor);
    // The methods of typed arrays make their results with this, which needs no warning.
    JsFunction species = BufferConstructorTable.species(realm);
    species.put("prototype", prototype, Attributes.NONE);
    constructor.put(Symbol.SPECIES, species, Attributes.CONFIGURABLE);
    prototype.put("constructor", constructor, Attributes.HIDDEN);
    NumberReadsTable.install(realm, prototype);
    NumberWritesTable.install(realm, prototype);
    BufferText.install(realm, prototype);
    BufferSearchTable.install(realm, prototype);
    BufferPrototypeTable.install(realm, prototype);
    prototype.put("toLocaleString", prototype.get("toString"));
    prototype.put(Inspector.hook(realm), prototype.get("inspect"));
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

  /** Whether the value is a buffer, and of no subclass. */
  boolean isPlain(Object value) {
    return value instanceof JsTypedArray array && array.getPrototypeOf() == prototype;
  }

  /** A buffer that takes over the bytes. */
  public JsTypedArray wrap(byte[] bytes) {
    return view(JsArrayBuffer.wrap(realm, bytes), 0, bytes.length);
  }

  public JsTypedArray view(JsArrayBuffer memory, int offset, int length) {
    return new JsTypedArray(prototype, ElementType.UINT8, memory, offset, length);
  }

  /** Zeros, which are cut from a shared pool if they are few. */
  JsTypedArray allocate(long length) {
    int poolSize = constructor.get("poolSize") instanceof Integer size ? size : 0;
    if (length == 0 || length >= poolSize / 2) {
      return wrap(JsArrayBuffer.allocate(length));
    }
    if (pool == null || length > pool.byteLength() - poolUsed) {
      pool = JsArrayBuffer.wrap(realm, JsArrayBuffer.allocate(poolSize));
      pool.pinned = true;
      poolUsed = 0;
    }
    int offset = poolUsed;
    poolUsed = (offset + (int) length + ALIGNMENT - 1) & -ALIGNMENT;
    return view(pool, offset, (int) length);
  }

  /** Like {@link #wrap}, but a few bytes move to the pool. */
  JsTypedArray adopt(byte[] bytes) {
    if (bytes.length >= POOL_SIZE / 2) {
      return wrap(bytes);
    }
    JsTypedArray buffer = allocate(bytes.length);
    buffer.buffer.write(buffer.byteOffset, bytes, 0, bytes.length);
    return buffer;
  }

  /** A copy of the bytes of an argument that could also have been a string. */
  public static byte[] bytesOfView(String name, Object value) {
    if (value instanceof BufferView view) {
      return view.copyOfBytes();
    }
    throw NodeErrors.invalidType(
        name, "of type string or an instance of Buffer, TypedArray, or DataView", value);
  }

  public static BufferView requireView(String name, Object value) {
    if (value instanceof BufferView view) {
      return view;
    }
    throw NodeErrors.invalidType(name, "an instance of Buffer, TypedArray, or DataView", value);
  }

  public static JsTypedArray requireBytes(String name, Object value) {
    if (value instanceof JsTypedArray array && array.type == ElementType.UINT8) {
      return array;
    }
    throw NodeErrors.invalidType(name, "an instance of Buffer or Uint8Array", value);
  }

  /** An argument that is a place in a buffer, or else left out. */
  static long offset(String name, Object value, long usual, long max) {
    return value == UNDEFINED ? usual : NodeErrors.requireInteger(name, value, 0, max);
  }

  static JsException outOfBounds(@Nullable String name) {
    return NodeErrors.rangeError(
        "ERR_BUFFER_OUT_OF_BOUNDS",
        name == null
            ? "Attempt to access memory outside buffer bounds"
            : '"' + name + "\" is outside of buffer bounds");
  }
}
