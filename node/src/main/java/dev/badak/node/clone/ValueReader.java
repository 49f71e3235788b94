package dev.badak.node.clone;

import static dev.badak.runtime.object.Attributes.HIDDEN;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.encoding.Encoding;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsDataView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import dev.badak.stdlib.regexp.RegExpObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the values that a {@link ValueWriter}, or V8, has written. */
abstract class ValueReader {
  /** Older versions have no flags on views. */
  private static final int VERSION_WITH_VIEW_FLAGS = 14;

  final WireInput input;
  final Realm realm;
  int version = Tags.VERSION;

  /** By number. An object whose reading is the host's is undefined until that is done. */
  private final List<Object> objects = new ArrayList<>();

  ValueReader(Realm realm, byte[] bytes) {
    this.realm = realm;
    this.input = new WireInput(bytes);
  }

  abstract Object readHostObject();

  /** Memory that has travelled beside the bytes, or null. */
  abstract @Nullable JsArrayBuffer memoryNumbered(int number, boolean isShared);

  /** See {@link Tags#BESIDE}. */
  Object readBeside(int number) {
    throw WireInput.corrupt();
  }

  final Object read() {
    Object value = read(input.tag());
    return value instanceof JsArrayBuffer memory && input.take(Tags.VIEW)
        ? numbered(readView(memory))
        : value;
  }

  private Object read(int tag) {
    return switch (tag) {
      case Tags.UNDEFINED_VALUE -> UNDEFINED;
      case Tags.NULL_VALUE -> NULL;
      case Tags.TRUE -> true;
      case Tags.FALSE -> false;
      case Tags.INT32 -> {
        int zigzag = (int) input.varint();
        yield zigzag >>> 1 ^ -(zigzag & 1);
      }
      case Tags.UINT32 -> Numbers.box(input.varint() & 0xFFFF_FFFFL);
      case Tags.DOUBLE -> Numbers.box(input.float64());
      case Tags.BIGINT -> input.bigInt();
      case Tags.LATIN1 -> input.text(Encoding.LATIN1);
      case Tags.UTF16 -> input.text(Encoding.UTF16LE);
      case Tags.UTF8 -> input.text(Encoding.UTF8);
      case Tags.BESIDE -> readBeside((int) input.varint());
      case Tags.REFERENCE -> objects.get(input.bounded(objects.size() - 1));
      case Tags.OBJECT -> readProperties(numbered(realm.newObject()), Tags.END_OBJECT);
      case Tags.DENSE_ARRAY -> readDense();
      case Tags.SPARSE_ARRAY -> readSparse();
      case Tags.DATE ->
          numbered(realm.function(Intrinsic.DATE).construct(Numbers.box(input.float64())));
      case Tags.BOXED_TRUE, Tags.BOXED_FALSE -> boxed(tag == Tags.BOXED_TRUE);
      case Tags.BOXED_NUMBER -> boxed(Numbers.box(input.float64()));
      case Tags.BOXED_BIGINT -> boxed(input.bigInt());
      case Tags.BOXED_STRING -> boxed(readString());
      case Tags.REGEXP -> numbered(readRegExp());
      case Tags.MAP -> readTable(numbered(new JsMap(realm.intrinsic(Intrinsic.MAP_PROTOTYPE))));
      case Tags.SET -> readTable(numbered(new JsSet(realm.intrinsic(Intrinsic.SET_PROTOTYPE))));
      case Tags.MEMORY, Tags.RESIZABLE_MEMORY -> numbered(readMemory(tag != Tags.MEMORY));
      case Tags.TRANSFERRED_MEMORY, Tags.SHARED_MEMORY -> {
        JsArrayBuffer memory = memoryNumbered((int) input.varint(), tag == Tags.SHARED_MEMORY);
        if (memory == null) {
          throw WireInput.corrupt();
        }
        yield numbered(memory);
      }
      case Tags.ERROR -> readError();
      case Tags.HOST_OBJECT -> {
        int number = objects.size();
        objects.add(UNDEFINED);
        objects.set(number, readHostObject());
        yield objects.get(number);
      }
      default -> throw WireInput.corrupt();
    };
  }

  private <T extends JsObject> T numbered(T object) {
    realm.agent.interrupts.poll();
    objects.add(object);
    return object;
  }

  private JsObject boxed(Object primitive) {
    return numbered(Conversions.toObject(realm, primitive));
  }

  private String readString() {
    if (read() instanceof String text) {
      return text;
    }
    throw WireInput.corrupt();
  }

  private void expect(long count) {
    if (input.varint() != count) {
      throw WireInput.corrupt();
    }
  }

  private JsObject readProperties(JsObject object, char end) {
    int count = 0;
    for (; !input.take(end); count++) {
      Object key = read();
      if (!(key instanceof String) && !Numbers.isNumber(key)) {
        throw WireInput.corrupt();
      }
      Access.createData(object, Conversions.toPropertyKey(key), read());
    }
    expect(count);
    return object;
  }

  private JsObject readDense() {
    int length = input.count();
    JsArray array = numbered(JsArray.empty(realm));
    for (int i = 0; i < length; i++) {
      if (!input.take(Tags.HOLE)) {
        Access.createData(array, i, read());
      }
    }
    return finish(array, length, Tags.END_DENSE_ARRAY);
  }

  private JsObject readSparse() {
    return finish(numbered(JsArray.empty(realm)), input.varint(), Tags.END_SPARSE_ARRAY);
  }

  private JsObject finish(JsArray array, long length, char end) {
    readProperties(array, end);
    expect(length);
    Access.set(array, "length", Numbers.box(length));
    return array;
  }

  private JsObject readRegExp() {
    String source = readString();
    long bits = input.varint();
    StringBuilder flags = new StringBuilder();
    for (int i = 0; i < Tags.FLAGS.length(); i++) {
      flags.repeat(Tags.FLAGS.charAt(i), (int) (bits >> i & 1));
    }
    return RegExpObject.create(realm, source, flags.toString());
  }

  private JsObject readTable(JsObject collection) {
    int count = 0;
    while (!input.take(collection instanceof JsMap ? Tags.END_MAP : Tags.END_SET)) {
      if (collection instanceof JsMap map) {
        map.table.put(read(), read());
        count++;
      } else {
        ((JsSet) collection).table.add(read());
      }
      count++;
    }
    expect(count);
    return collection;
  }

  private JsArrayBuffer readMemory(boolean isResizable) {
    int length = input.count();
    int most = isResizable ? input.bounded(JsArrayBuffer.MAX_BYTE_LENGTH) : JsArrayBuffer.FIXED;
    if (isResizable && most < length) {
      throw WireInput.corrupt();
    }
    return new JsArrayBuffer(
        realm.intrinsic(Intrinsic.ARRAY_BUFFER_PROTOTYPE), input.raw(length), most);
  }

  private JsObject readView(JsArrayBuffer memory) {
    int kind = input.tag();
    int offset = input.bounded(memory.byteLength());
    int length = input.bounded(memory.byteLength() - offset);
    long flags = version >= VERSION_WITH_VIEW_FLAGS ? input.varint() : 0;
    boolean isTracking = (flags & Tags.TRACKS_LENGTH) != 0 && memory.isResizable();
    if (kind == Tags.DATA_VIEW) {
      JsObject prototype = realm.intrinsic(Intrinsic.DATA_VIEW_PROTOTYPE);
      return new JsDataView(prototype, memory, offset, isTracking ? BufferView.TRACKING : length);
    }
    for (ElementType type : ElementType.values()) {
      if (Tags.of(type) == kind && (offset | length) % type.size() == 0) {
        int count = isTracking ? BufferView.TRACKING : length >> type.shift;
        return new JsTypedArray(realm.intrinsic(type.prototype), type, memory, offset, count);
      }
    }
    throw WireInput.corrupt();
  }

  private JsObject readError() {
    int kind = Tags.ERROR_LETTERS.indexOf(input.peek());
    if (kind >= 0) {
      input.tag();
    }
    JsObject error =
        numbered(realm.function(kind < 0 ? Intrinsic.ERROR : Tags.ERRORS.get(kind)).construct());
    Access.set(error, "stack", UNDEFINED);
    while (!input.take(Tags.END_ERROR)) {
      switch (input.tag()) {
        case Tags.MESSAGE -> error.put("message", readString(), HIDDEN);
        case Tags.STACK -> Access.set(error, "stack", readString());
        case Tags.CAUSE -> error.put("cause", read(), HIDDEN);
        default -> throw WireInput.corrupt();
      }
    }
    return error;
  }
}
