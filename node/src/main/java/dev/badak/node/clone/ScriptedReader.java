package dev.badak.node.clone;

import dev.badak.node.buffer.Buffers;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The inside of a {@code v8.Deserializer}. */
final class ScriptedReader extends ValueReader {
  /** The first that says what follows a host object's tag. */
  private static final int OLDEST_VERSION = 13;

  private final JsObject owner;
  private final Map<Integer, JsArrayBuffer> supplied = new HashMap<>();

  ScriptedReader(Realm realm, JsObject owner, byte[] bytes) {
    super(realm, bytes);
    this.owner = owner;
  }

  Object perform(String what, Object a, Object b) {
    return switch (what) {
      case "header" -> readHeader();
      case "version" -> version;
      case "value" -> read();
      case "integer" -> {
        long bits = input.varint();
        yield JsArray.of(realm, Numbers.box(bits >>> 32), Numbers.box(bits & 0xFFFF_FFFFL));
      }
      case "double" -> Numbers.box(input.float64());
      case "bytes" -> Buffers.of(realm).wrap(input.raw(Conversions.toInt32(a)));
      default -> supplied.put(Conversions.toInt32(a), (JsArrayBuffer) b) == null;
    };
  }

  private boolean readHeader() {
    version = input.take(Tags.HEADER) ? (int) input.varint() : 0;
    if (version < OLDEST_VERSION || version > Tags.VERSION) {
      throw Errors.of(
          Intrinsic.ERROR_PROTOTYPE,
          "Unable to deserialize cloned data due to invalid or unsupported version.");
    }
    return true;
  }

  @Override
  Object readHostObject() {
    if (!(owner.get("_readHostObject") instanceof JsFunction method)) {
      throw WireInput.corrupt();
    } else if (method.call(owner) instanceof JsObject object) {
      return object;
    }
    throw Errors.typeError("readHostObject must return an object");
  }

  @Override
  @Nullable JsArrayBuffer memoryNumbered(int number, boolean isShared) {
    return supplied.get(number);
  }
}
