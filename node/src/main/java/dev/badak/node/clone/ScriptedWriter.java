package dev.badak.node.clone;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.buffer.ByteRange;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import org.jspecify.annotations.Nullable;

/** The inside of a {@code v8.Serializer}, whose overridable methods make the host's choices. */
final class ScriptedWriter extends ValueWriter {
  private final JsObject owner;
  private boolean viewsAreHosts;

  ScriptedWriter(Realm realm, JsObject owner) {
    super(realm);
    this.owner = owner;
  }

  Object perform(String what, Object a, Object b) {
    switch (what) {
      case "header" -> output.tag(Tags.HEADER).varint(Tags.VERSION);
      case "value" -> write(a);
      case "integer" -> output.varint(Conversions.toUint32(a) << 32 | Conversions.toUint32(b));
      case "double" -> output.float64(Conversions.toNumber(a));
      case "bytes" -> output.raw(ByteRange.of((BufferView) a));
      case "transfer" -> transferred.put((JsArrayBuffer) b, Conversions.toInt32(a));
      case "views" -> viewsAreHosts = Conversions.toBoolean(a);
      default -> {
        return Buffers.of(realm).wrap(output.release());
      }
    }
    return UNDEFINED;
  }

  @Override
  JsException failure(String message) {
    return new JsException(Access.invoke(realm, owner, "_getDataCloneError", message));
  }

  @Override
  long numberOfShared(JsArrayBuffer memory) {
    if (owner.get("_getSharedArrayBufferId") instanceof JsFunction number) {
      return Conversions.toUint32(number.call(owner, memory));
    }
    throw refusal(memory);
  }

  @Override
  @Nullable Runnable hostWriterOf(JsObject object) {
    return viewsAreHosts && object instanceof BufferView
        ? () -> Access.invoke(realm, owner, "_writeHostObject", object)
        : null;
  }
}
