package dev.badak.runtime.buffer;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * ECMA-262 #sec-typedarray-exotic-objects
 *
 * <p>When {@code index < fastLength && !buffer.detached}, the element is in {@link #bytes} at
 * {@code byteOffset + (index << type.shift)}. Arrays over resizable or shared buffers never pass
 * that test, and ask their buffer each time.
 */
public final class JsTypedArray extends BufferView {
  public final ElementType type;
  public final byte[] bytes;
  public final int fastLength;

  /** The length counts elements, and may be {@link #TRACKING} if the buffer is resizable. */
  public JsTypedArray(
      JsObject prototype, ElementType type, JsArrayBuffer buffer, int byteOffset, int length) {
    super(prototype, buffer, byteOffset, length == TRACKING ? TRACKING : length << type.shift);
    boolean plain = buffer.shared == null && !buffer.isResizable();
    this.type = type;
    this.bytes = plain ? buffer.bytes() : JsArrayBuffer.NO_BYTES;
    this.fastLength = plain ? length : 0;
  }

  /** An array of zeros, with a buffer of its own. */
  public static JsTypedArray allocate(
      Realm realm, JsObject prototype, ElementType type, long length) {
    byte[] bytes = JsArrayBuffer.allocate(length << type.shift);
    return new JsTypedArray(prototype, type, JsArrayBuffer.wrap(realm, bytes), 0, (int) length);
  }

  public static JsTypedArray allocate(Realm realm, ElementType type, long length) {
    return allocate(realm, realm.intrinsic(type.prototype), type, length);
  }

  /** A Uint8Array that takes over the bytes. */
  public static JsTypedArray wrap(Realm realm, byte[] bytes) {
    return new JsTypedArray(
        realm.intrinsic(Intrinsic.UINT8_ARRAY_PROTOTYPE),
        ElementType.UINT8,
        JsArrayBuffer.wrap(realm, bytes),
        0,
        bytes.length);
  }

  /** Zero when out of bounds. */
  public int length() {
    return fastLength != 0 && !buffer.detached ? fastLength : bytesInView() >> type.shift;
  }

  @Override
  public int byteLength() {
    return length() << type.shift;
  }

  /** Where an element starts in the buffer. */
  public int byteIndex(int index) {
    return byteOffset + (index << type.shift);
  }

  /** ECMA-262 #sec-typedarraygetelement */
  public Object getElement(int index) {
    if (index >= 0 && index < fastLength && !buffer.detached) {
      return type.read(bytes, byteIndex(index));
    }
    return isValid(index) ? type.decode(bitsAt(index)) : UNDEFINED;
  }

  /** ECMA-262 #sec-typedarraysetelement */
  public void setElement(int index, Object value) {
    if (index >= 0
        && index < fastLength
        && !buffer.detached
        && Numbers.isNumber(value)
        && type.write(bytes, byteIndex(index), value)) {
      return;
    }
    long bits = type.encode(value);
    if (isValid(index)) {
      setBits(index, bits);
    }
  }

  /** The index must be in range. */
  public long bitsAt(int index) {
    return buffer.load(byteIndex(index), type.shift);
  }

  /** The index must be in range. */
  public void setBits(int index, long bits) {
    buffer.store(byteIndex(index), type.shift, bits);
  }

  /** Fills the start of {@code numbers}. The elements must be in range, and no BigInts. */
  public void readNumbers(int from, double[] numbers, int count) {
    if (fastLength != 0) {
      type.readAll(bytes, byteIndex(from), numbers, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      numbers[i] = type.decodeNumber(bitsAt(from + i));
    }
  }

  /** The reverse of {@link #readNumbers}. */
  public void writeNumbers(int to, double[] numbers, int count) {
    if (fastLength != 0) {
      type.writeAll(bytes, byteIndex(to), numbers, count);
      return;
    }
    for (int i = 0; i < count; i++) {
      setBits(to + i, type.encodeNumber(numbers[i]));
    }
  }

  @Override
  public boolean intercepts(Object key) {
    return key instanceof Long || (key instanceof String name && isCanonicalNumeric(name));
  }

  @Override
  public boolean isExotic() {
    return true;
  }

  @Override
  public boolean preventExtensions() {
    boolean mayGainElements = isLengthTracking() || (buffer.isResizable() && buffer.shared == null);
    return !mayGainElements && super.preventExtensions();
  }

  @Override
  public @Nullable Descriptor getOwnProperty(Object key) {
    if (!intercepts(key)) {
      return super.getOwnProperty(key);
    }
    int index = indexOf(key);
    return isValid(index) ? Descriptor.data(getElement(index), Attributes.ALL) : null;
  }

  @Override
  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    if (!intercepts(key)) {
      return super.defineOwnProperty(key, descriptor);
    }
    boolean restricts = (descriptor.present() & ~descriptor.attributes()) != 0;
    if (!isValid(indexOf(key)) || restricts || descriptor.isAccessor()) {
      return false;
    }
    if (descriptor.value() != null) {
      setElement(indexOf(key), descriptor.value());
    }
    return true;
  }

  @Override
  public boolean has(Object key) {
    return intercepts(key) ? isValid(indexOf(key)) : super.has(key);
  }

  @Override
  public Object get(Object key, Object receiver) {
    return intercepts(key) ? getElement(indexOf(key)) : super.get(key, receiver);
  }

  @Override
  public Object get(long index) {
    return index == (int) index ? getElement((int) index) : UNDEFINED;
  }

  @Override
  public boolean set(Object key, Object value, Object receiver) {
    if (intercepts(key)) {
      if (receiver == this) {
        setElement(indexOf(key), value);
        return true;
      } else if (!isValid(indexOf(key))) {
        return true;
      }
    }
    return super.set(key, value, receiver);
  }

  @Override
  public boolean delete(Object key) {
    return intercepts(key) ? !isValid(indexOf(key)) : super.delete(key);
  }

  @Override
  public List<Object> keysBesideList() {
    return namedKeys();
  }

  @Override
  public List<Object> ownKeys() {
    List<Object> keys = new ArrayList<>();
    for (long i = 0, length = length(); i < length; i++) {
      keys.add(i);
    }
    keys.addAll(super.ownKeys());
    return keys;
  }

  private boolean isValid(int index) {
    return index >= 0 && index < length();
  }

  /** Negative for a numeric key that no typed array has, such as "1.5", "-0" or 2^31. */
  private static int indexOf(Object key) {
    return key instanceof Long index ? index.intValue() : -1;
  }

  /** ECMA-262 #sec-canonicalnumericindexstring; the first character rules out nearly every name. */
  private static boolean isCanonicalNumeric(String name) {
    char first = name.isEmpty() ? ' ' : name.charAt(0);
    if (first > '9') {
      return (first == 'I' && name.equals("Infinity")) || (first == 'N' && name.equals("NaN"));
    }
    return first >= '-'
        && (name.equals("-0") || NumberText.format(NumberText.parse(name)).equals(name));
  }
}
