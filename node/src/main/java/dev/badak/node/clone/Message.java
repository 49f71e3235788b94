package dev.badak.node.clone;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.SharedMemory;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value on its way to another place
 * (https://html.spec.whatwg.org/#structuredserializewithtransfer). It holds no object of an engine,
 * so any thread may take it, once.
 *
 * <p>An object of the web platform is written as the plain value that {@code
 * internal/clone/platform} makes of it. One that is transferred is written as its place among
 * those, and the taker supplies what stands for it.
 */
public final class Message {
  private static final String PLATFORM = "internal/clone/platform";

  private static final class Moved {
    final byte[] bytes;
    final int length;
    final int most;

    Moved(JsArrayBuffer memory) {
      bytes = memory.bytes();
      length = memory.byteLength();
      most = memory.maxByteLength();
      memory.detach();
    }

    JsArrayBuffer arriveIn(Realm realm) {
      byte[] exact = length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
      return new JsArrayBuffer(realm.intrinsic(Intrinsic.ARRAY_BUFFER_PROTOTYPE), exact, most);
    }
  }

  private final List<SharedMemory> shared = new ArrayList<>();
  private final List<Moved> moved = new ArrayList<>();
  private final byte[] bytes;

  /** Detaches the ArrayBuffers among the transfers, unless it throws. */
  public Message(Realm realm, Object value, List<Object> transfers) {
    Packer packer = new Packer(realm);
    List<JsArrayBuffer> buffers = new ArrayList<>();
    for (Object item : transfers) {
      if (packer.marks.untransferable.contains(item)) {
        throw packer.failure("Cannot transfer object of unsupported type.");
      } else if (packer.platformTransfers.contains(item)) {
        throw packer.failure(
            "Transfer list contains duplicate " + Errors.constructorName((JsObject) item));
      } else if (!(item instanceof JsArrayBuffer memory)) {
        packer.platformTransfers.add(item);
      } else if (memory.pinned || memory.shared != null) {
        throw packer.failure("Cannot transfer object of unsupported type.");
      } else if (packer.transferred.put(memory, buffers.size()) != null) {
        throw packer.failure("Transfer list contains duplicate ArrayBuffer");
      } else {
        buffers.add(memory);
      }
    }
    packer.write(value);
    if (buffers.stream().anyMatch(memory -> memory.detached)) {
      throw packer.failure("An ArrayBuffer is detached and could not be cloned.");
    }
    bytes = packer.output.release();
    buffers.forEach(memory -> moved.add(new Moved(memory)));
  }

  /** The arrivals stand for the transfers that were not ArrayBuffers, in their order. */
  public Object open(Realm realm, List<Object> arrivals) {
    return new ValueReader(realm, bytes) {
      @Override
      Object readHostObject() {
        Object description = read();
        return description instanceof Integer place
            ? arrivals.get(place)
            : Access.invoke(realm, Host.of(realm).parts.get(PLATFORM), "revive", description);
      }

      @Override
      JsArrayBuffer memoryNumbered(int number, boolean isShared) {
        return isShared
            ? new JsArrayBuffer(
                realm.intrinsic(Intrinsic.SHARED_ARRAY_BUFFER_PROTOTYPE), shared.get(number))
            : moved.get(number).arriveIn(realm);
      }
    }.read();
  }

  private final class Packer extends ValueWriter {
    final List<Object> platformTransfers = new ArrayList<>();
    final Marks marks;

    Packer(Realm realm) {
      super(realm);
      marks = Marks.of(realm);
    }

    @Override
    JsException failure(String message) {
      return NodeErrors.domException(realm, "DataCloneError", message);
    }

    @Override
    long numberOfShared(JsArrayBuffer memory) {
      shared.add(requireNonNull(memory.shared));
      return shared.size() - 1L;
    }

    /** Every interface of the platform has a tag, so other objects need not be asked about. */
    @Override
    @Nullable Runnable hostWriterOf(JsObject object) {
      int place = platformTransfers.indexOf(object);
      if (place >= 0) {
        return () -> write(place);
      } else if (!marks.uncloneable.isEmpty() && marks.uncloneable.contains(object)) {
        throw failure("Cannot clone object of unsupported type.");
      } else if (object instanceof BufferView
          || object instanceof JsArrayBuffer
          || object instanceof JsMap
          || object instanceof JsSet
          || !Strings.isString(object.get(Symbol.TO_STRING_TAG))) {
        return null;
      }
      Object description =
          Access.invoke(realm, Host.of(realm).parts.get(PLATFORM), "describe", object);
      return description == UNDEFINED ? null : () -> write(description);
    }
  }
}
