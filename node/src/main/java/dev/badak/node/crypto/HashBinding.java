package dev.badak.node.crypto;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;

/** Hashes and HMACs in progress. The JavaScript classes hold these as opaque handles. */
final class HashBinding {
  private HashBinding() {}

  @Builtin(name = "getHashes")
  static Object getHashes(Realm realm, Object self) {
    return JsArray.copyOf(
        realm, Arrays.stream(Digest.values()).flatMap(d -> d.names().stream()).sorted().toList());
  }

  @Builtin(name = "startHash")
  static Object startHash(Realm realm, Object self, Object algorithm) {
    Digest digest = Digest.find(NodeErrors.requireString("algorithm", algorithm));
    if (digest == null) {
      throw Errors.of(Intrinsic.ERROR_PROTOTYPE, "Digest method not supported");
    }
    return new Hash(digest.newHash());
  }

  @Builtin(name = "startHmac")
  static Object startHmac(Realm realm, Object self, Object algorithm, Object key) {
    return new Hmac(Digest.named(algorithm).newHmac(CryptoBinding.bytesOf("key", key)));
  }

  @Builtin(name = "copyHash")
  static Object copyHash(Realm realm, Object self, Object handle) {
    try {
      return new Hash((MessageDigest) ((Hash) handle).state.clone());
    } catch (CloneNotSupportedException refused) {
      throw NodeErrors.unsupported("copying a hash on this JDK");
    }
  }

  @Builtin(name = "digestLength")
  static int digestLength(Realm realm, Object self, Object handle) {
    return ((Hash) handle).state.getDigestLength();
  }

  @Builtin(name = "update")
  static void update(Realm realm, Object self, Object handle, Object data, Object encoding) {
    ByteBuffer bytes;
    if (Strings.isString(data)) {
      String text = Strings.flat(data);
      Encoding named = encodingOf(encoding);
      if (named == Encoding.HEX && text.length() % 2 != 0) {
        throw NodeErrors.invalidValue(
            "encoding", encoding, "is invalid for data of length " + text.length());
      }
      bytes = ByteBuffer.wrap((named == null ? Encoding.UTF8 : named).toBytes(text));
    } else if (data instanceof BufferView view && view.byteLength() > 0) {
      // Fast path: no copy.
      bytes = ByteBuffer.wrap(view.buffer.bytes(), view.byteOffset, view.byteLength());
    } else {
      bytes = ByteBuffer.wrap(Buffers.bytesOfView("data", data));
    }
    ((Running) handle).update(bytes);
  }

  @Builtin(name = "finish")
  static Object finish(Realm realm, Object self, Object handle, Object encoding) {
    Encoding named = encodingOf(encoding);
    byte[] result = ((Running) handle).finish();
    return named == null ? Buffers.of(realm).wrap(result) : named.toText(result);
  }

  /** An unknown name means no encoding here, as {@code 'buffer'} does. */
  private static @Nullable Encoding encodingOf(Object name) {
    return name == UNDEFINED ? null : Encoding.named(Conversions.toText(name));
  }

  private abstract static class Running extends JsObject {
    Running() {
      super((JsObject) null);
    }

    abstract void update(ByteBuffer bytes);

    abstract byte[] finish();
  }

  private static final class Hash extends Running {
    final MessageDigest state;

    Hash(MessageDigest state) {
      this.state = state;
    }

    @Override
    void update(ByteBuffer bytes) {
      state.update(bytes);
    }

    @Override
    byte[] finish() {
      return state.digest();
    }
  }

  private static final class Hmac extends Running {
    private final Mac state;

    Hmac(Mac state) {
      this.state = state;
    }

    @Override
    void update(ByteBuffer bytes) {
      state.update(bytes);
    }

    @Override
    byte[] finish() {
      return state.doFinal();
    }
  }
}
