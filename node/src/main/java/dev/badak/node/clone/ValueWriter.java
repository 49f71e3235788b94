package dev.badak.node.clone;

import static dev.badak.runtime.value.Oddball.NULL;
import static java.util.Objects.requireNonNull;

import dev.badak.interpreter.module.ModuleNamespace;
import dev.badak.node.buffer.ByteRange;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.coroutine.JsAsyncGenerator;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.EnumerableKeys;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.PrimitiveWrapper;
import dev.badak.runtime.object.ProxyObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.NativeIterator;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import dev.badak.stdlib.collection.OrderedTable;
import dev.badak.stdlib.date.JsDate;
import dev.badak.stdlib.regexp.RegExpObject;
import dev.badak.stdlib.weak.JsFinalizationRegistry;
import dev.badak.stdlib.weak.JsWeakMap;
import dev.badak.stdlib.weak.JsWeakRef;
import dev.badak.stdlib.weak.JsWeakSet;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes values. An object is numbered when it is first met, and later written as its number. */
abstract class ValueWriter {
  final WireOutput output = new WireOutput();

  /** The memory that travels beside the bytes, with the number that it goes by. */
  final IdentityHashMap<JsArrayBuffer, Integer> transferred = new IdentityHashMap<>(0);

  final Realm realm;
  private final IdentityHashMap<JsObject, Integer> numbers = new IdentityHashMap<>(4);

  ValueWriter(Realm realm) {
    this.realm = realm;
  }

  abstract JsException failure(String message);

  abstract long numberOfShared(JsArrayBuffer memory);

  /** What writes the object after its tag, if it is one that only the host understands. */
  abstract @Nullable Runnable hostWriterOf(JsObject object);

  void writeString(String text) {
    output.string(text);
  }

  /** Writes an object that needs no number and no tag of the usual ones, if this is such. */
  boolean writeWhole(JsObject object) {
    return false;
  }

  final JsException refusal(Object value) {
    String name =
        switch (value) {
          case ProxyObject _ -> "#<Object>";
          case JsFunction function -> function.sourceText();
          default -> Errors.describe(value);
        };
    return failure(name + " could not be cloned.");
  }

  final void write(Object value) {
    switch (value) {
      case Integer number ->
          output.tag(Tags.INT32).varint(Integer.toUnsignedLong(number << 1 ^ number >> 31));
      case Double number -> output.tag(Tags.DOUBLE).float64(number);
      case Boolean truth -> output.tag(truth ? Tags.TRUE : Tags.FALSE);
      case Oddball _ -> output.tag(value == NULL ? Tags.NULL_VALUE : Tags.UNDEFINED_VALUE);
      case BigInteger number -> output.tag(Tags.BIGINT).bigInt(number);
      case JsObject object -> writeObject(object);
      case Symbol _ -> throw refusal(value);
      default -> writeString(Strings.flat(value));
    }
  }

  private void writeObject(JsObject object) {
    realm.agent.interrupts.poll();
    Integer number = numbers.get(object);
    if (number != null) {
      output.tag(Tags.REFERENCE).varint(number);
      return;
    } else if (holdsWhatCannotTravel(object)) {
      throw refusal(object);
    } else if (writeWhole(object)) {
      return;
    }
    Runnable hostWriter = hostWriterOf(object);
    if (hostWriter == null && object instanceof BufferView view) {
      writeObject(view.buffer);
    }
    numbers.put(object, numbers.size());
    if (hostWriter != null) {
      output.tag(Tags.HOST_OBJECT);
      hostWriter.run();
      return;
    }
    switch (object) {
      case JsArray array -> writeArray(array);
      case JsDate date -> output.tag(Tags.DATE).float64(date.time());
      case PrimitiveWrapper box -> writeBox(box);
      case RegExpObject regexp -> {
        output.tag(Tags.REGEXP).string(regexp.source());
        output.varint(regexp.flags().chars().map(flag -> 1 << Tags.FLAGS.indexOf(flag)).sum());
      }
      case JsMap map -> writeTable(map.table, true);
      case JsSet set -> writeTable(set.table, false);
      case JsArrayBuffer memory -> writeMemory(memory);
      case BufferView view -> writeView(view);
      case JsError error -> writeError(error);
      default -> {
        output.tag(Tags.OBJECT);
        writeProperties(object, EnumerableKeys.own(object), Tags.END_OBJECT);
      }
    }
  }

  private static boolean holdsWhatCannotTravel(JsObject object) {
    return object instanceof JsFunction
        || object instanceof ProxyObject
        || object instanceof JsPromise
        || object instanceof NativeIterator
        || object instanceof JsAsyncGenerator
        || object instanceof ModuleNamespace
        || object instanceof JsWeakMap
        || object instanceof JsWeakSet
        || object instanceof JsWeakRef
        || object instanceof JsFinalizationRegistry;
  }

  /** A getter may delete a later property, which is then left out. */
  private void writeProperties(JsObject object, Object[] keys, char end) {
    int count = 0;
    for (Object key : keys) {
      if (object.hasOwn(key)) {
        Object value = object.get(key);
        write(key instanceof Long index ? Numbers.box(index) : key);
        write(value);
        count++;
      }
    }
    output.tag(end).varint(count);
  }

  private void writeArray(JsArray array) {
    long length = array.length();
    long present = 0;
    while (present < length && array.hasOwn(present)) {
      present++;
    }
    output.tag(present < length ? Tags.SPARSE_ARRAY : Tags.DENSE_ARRAY).varint(length);
    if (present < length) {
      writeProperties(array, EnumerableKeys.own(array), Tags.END_SPARSE_ARRAY);
    } else {
      for (long i = 0; i < length; i++) {
        write(array.get(i));
      }
      List<Object> keys = array.namedKeys();
      keys.removeIf(
          key -> key instanceof Symbol || !requireNonNull(array.getOwnProperty(key)).enumerable());
      writeProperties(array, keys.toArray(), Tags.END_DENSE_ARRAY);
    }
    output.varint(length);
  }

  private void writeBox(PrimitiveWrapper box) {
    switch (box.value()) {
      case Boolean truth -> output.tag(truth ? Tags.BOXED_TRUE : Tags.BOXED_FALSE);
      case BigInteger number -> output.tag(Tags.BOXED_BIGINT).bigInt(number);
      case Number number -> output.tag(Tags.BOXED_NUMBER).float64(number.doubleValue());
      case Symbol _ -> throw refusal(box);
      default -> output.tag(Tags.BOXED_STRING).string(Strings.flat(box.value()));
    }
  }

  /** The entries are listed first, since writing one may run a getter that changes the table. */
  private void writeTable(OrderedTable table, boolean hasValues) {
    List<Object> items = new ArrayList<>();
    OrderedTable.Cursor cursor = table.cursor();
    for (Object key = cursor.next(); key != null; key = cursor.next()) {
      items.add(key);
      if (hasValues) {
        items.add(cursor.value());
      }
    }
    output.tag(hasValues ? Tags.MAP : Tags.SET);
    items.forEach(this::write);
    output.tag(hasValues ? Tags.END_MAP : Tags.END_SET).varint(items.size());
  }

  private void writeMemory(JsArrayBuffer memory) {
    Integer number = transferred.get(memory);
    if (memory.shared != null) {
      output.tag(Tags.SHARED_MEMORY).varint(numberOfShared(memory));
    } else if (number != null) {
      output.tag(Tags.TRANSFERRED_MEMORY).varint(Integer.toUnsignedLong(number));
    } else if (memory.detached) {
      throw failure("An ArrayBuffer is detached and could not be cloned.");
    } else {
      output
          .tag(memory.isResizable() ? Tags.RESIZABLE_MEMORY : Tags.MEMORY)
          .varint(memory.byteLength());
      if (memory.isResizable()) {
        output.varint(memory.maxByteLength());
      }
      output.raw(requireNonNull(ByteRange.ofSource(memory)));
    }
  }

  private void writeView(BufferView view) {
    if (view.isOutOfBounds()) {
      throw refusal(view);
    }
    boolean isTracking = view.isLengthTracking();
    boolean mayShrink = view.buffer.isResizable() && view.buffer.shared == null;
    output
        .tag(Tags.VIEW)
        .tag(view instanceof JsTypedArray array ? Tags.of(array.type) : Tags.DATA_VIEW)
        .varint(view.byteOffset)
        .varint(isTracking ? 0 : view.byteLength())
        .varint((isTracking ? Tags.TRACKS_LENGTH : 0) | (mayShrink ? Tags.OVER_RESIZABLE : 0));
  }

  private void writeError(JsError error) {
    output.tag(Tags.ERROR);
    String name = Conversions.toText(error.get("name"));
    for (int i = 0; i < Tags.ERRORS.size(); i++) {
      if (name.equals(Tags.ERRORS.get(i).globalName())) {
        output.tag(Tags.ERROR_LETTERS.charAt(i));
      }
    }
    Object message = error.ownStored("message");
    if (message != null && !(message instanceof Accessor)) {
      output.tag(Tags.MESSAGE).string(Conversions.toText(message));
    }
    Object stack = error.get("stack");
    if (Strings.isString(stack)) {
      output.tag(Tags.STACK).string(Strings.flat(stack));
    }
    Object cause = error.ownStored("cause");
    if (cause != null && !(cause instanceof Accessor)) {
      output.tag(Tags.CAUSE);
      write(cause);
    }
    output.tag(Tags.END_ERROR);
  }
}
