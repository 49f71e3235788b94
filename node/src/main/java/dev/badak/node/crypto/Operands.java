package dev.badak.node.crypto;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.buffer.ByteRange;
import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.math.BigInteger;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** Takes the arguments of the bindings out of the script's heap, so that the pool may have them. */
final class Operands {
  private Operands() {}

  /** A copy of a buffer's or view's bytes, or a string's in UTF-8. */
  static byte[] bytesOf(String name, Object value) {
    return Strings.isString(value)
        ? Encoding.UTF8.toBytes(Strings.flat(value))
        : binaryOf(name, value, "of type string or an instance of");
  }

  static byte[] binaryOf(String name, Object value, String expected) {
    if (value instanceof BufferView view) {
      return view.copyOfBytes();
    } else if (value instanceof JsArrayBuffer buffer) {
      return buffer.read(0, buffer.byteLength());
    }
    throw NodeErrors.invalidType(
        name, expected + " ArrayBuffer, Buffer, TypedArray, or DataView", value);
  }

  /** For what the caller has checked. Undefined is no bytes. */
  static byte[] bytesOf(Object value) {
    return value == UNDEFINED ? new byte[0] : bytesOf("data", value);
  }

  static byte @Nullable [] optionalBytesOf(Object value) {
    return value == UNDEFINED ? null : bytesOf(value);
  }

  /** The data of an update, which may be the script's own memory and so must be used at once. */
  static ByteRange chunkOf(Object data, Object encoding) {
    if (Strings.isString(data)) {
      String text = Strings.flat(data);
      Encoding named = encodingOf(encoding);
      if (named == Encoding.HEX && text.length() % 2 != 0) {
        throw NodeErrors.invalidValue(
            "encoding", encoding, "is invalid for data of length " + text.length());
      }
      return new ByteRange((named == null ? Encoding.UTF8 : named).toBytes(text));
    } else if (data instanceof BufferView view) {
      return ByteRange.of(view);
    }
    return new ByteRange(Buffers.bytesOfView("data", data));
  }

  /** An unknown name means no encoding here, as {@code 'buffer'} does. */
  static @Nullable Encoding encodingOf(Object name) {
    return name == UNDEFINED ? null : Encoding.named(Conversions.toText(name));
  }

  /** From a BigInt or from bytes. */
  static BigInteger naturalOf(Object value) {
    return value instanceof BigInteger number ? number : Octets.toNumber(bytesOf(value));
  }

  static int intOf(Object number, int ifUndefined) {
    return number == UNDEFINED ? ifUndefined : intOf(number);
  }

  static int intOf(Object number) {
    return (int) Numbers.unbox(number);
  }

  /** A property of an object that our own JavaScript made. */
  static Object field(Object options, String name) {
    return ((JsObject) options).get(name);
  }

  static AsymmetricKey keyOf(Object handle) {
    return Handle.open(handle, AsymmetricKey.class);
  }

  static Digest digestOf(Object name) {
    String text = NodeErrors.requireString("digest", name);
    Digest digest = Digest.find(text);
    if (digest == null) {
      throw NodeErrors.typeError("ERR_CRYPTO_INVALID_DIGEST", "Invalid digest: " + text);
    }
    return digest;
  }

  static @Nullable Digest optionalDigestOf(Object name) {
    return name == UNDEFINED ? null : digestOf(name);
  }

  static SecureRandom randomOf(Realm realm) {
    SecureRandom random = realm.agent.attachment(SecureRandom.class);
    return random != null ? random : realm.agent.attach(SecureRandom.class, new SecureRandom());
  }
}
