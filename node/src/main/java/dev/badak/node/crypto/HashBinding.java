package dev.badak.node.crypto;

import static dev.badak.node.crypto.Operands.bytesOf;
import static dev.badak.node.crypto.Operands.digestOf;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.buffer.ByteRange;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.hash.Hmac;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Hashes and HMACs, in progress or all at once. */
final class HashBinding {
  /** The JVM swaps in its SHA instructions only for methods that are called often. */
  private static final int STEP = 4096;

  private record Running(Digest digest, MessageDigest state, int length, @Nullable Hmac hmac) {}

  private HashBinding() {}

  @Builtin(name = "getHashes")
  static Object getHashes(Realm realm, Object self) {
    return JsArray.copyOf(
        realm, Arrays.stream(Digest.values()).flatMap(d -> d.names().stream()).sorted().toList());
  }

  /** In bytes; undefined for an unknown name. */
  @Builtin(name = "digestSize")
  static Object digestSize(Realm realm, Object self, Object name) {
    Digest digest = Digest.find(Strings.flat(name));
    return digest == null ? UNDEFINED : digest.size;
  }

  /** Starts from an algorithm's name or from another hash. Undefined for an unknown name. */
  @Builtin(name = "startHash")
  static Object startHash(Realm realm, Object self, Object source, Object outputLength) {
    Running original = source instanceof Handle ? Handle.open(source, Running.class) : null;
    Digest digest =
        original != null
            ? original.digest
            : Digest.find(NodeErrors.requireString("algorithm", source));
    if (digest == null) {
      return UNDEFINED;
    }
    long length =
        outputLength == UNDEFINED
            ? digest.size
            : NodeErrors.requireInteger("options.outputLength", outputLength, 0, 0xffff_ffffL);
    if (length != digest.size && !digest.isExtendable()) {
      throw NodeErrors.error(
          "ERR_OSSL_EVP_NOT_XOF_OR_INVALID_LENGTH",
          "Output length %d is invalid for %s, which does not support XOF"
              .formatted(length, digest.names().getFirst()));
    }
    MessageDigest state = original != null ? Digest.copyOf(original.state) : digest.newHash();
    return new Handle(new Running(digest, state, JsArrayBuffer.checkedSize(length), null));
  }

  @Builtin(name = "startHmac")
  static Object startHmac(Realm realm, Object self, Object algorithm, Object key) {
    Digest digest = digestOf(algorithm);
    byte[] secret = bytesOf("key", key);
    return Jobs.now(
        realm,
        () -> {
          Hmac hmac = new Hmac(digest, secret);
          return new Running(digest, hmac.begin(), digest.size, hmac);
        });
  }

  @Builtin(name = "update")
  static void update(Realm realm, Object self, Object handle, Object data, Object encoding) {
    ByteRange chunk = Operands.chunkOf(data, encoding);
    feed(Handle.open(handle, Running.class), chunk.bytes, chunk.start, chunk.length());
  }

  @Builtin(name = "finish")
  static Object finish(Realm realm, Object self, Object handle, Object encoding) {
    Encoding named = Operands.encodingOf(encoding);
    byte[] result = resultOf(Handle.open(handle, Running.class));
    return named == null ? Buffers.of(realm).wrap(result) : named.toText(result);
  }

  /** Takes the last of the data, and finishes. */
  @Builtin(name = "finishWith")
  static Object finishWith(Realm realm, Object self, Object handle, Object data, Object callback) {
    Running running = Handle.open(handle, Running.class);
    byte[] bytes = bytesOf(data);
    return Jobs.run(
        realm,
        callback,
        () -> {
          feed(running, bytes, 0, bytes.length);
          return resultOf(running);
        });
  }

  private static void feed(Running running, byte[] bytes, int from, int count) {
    for (int done = 0, size; done < count; done += size) {
      size = Math.min(STEP, count - done);
      running.state.update(bytes, from + done, size);
    }
  }

  private static byte[] resultOf(Running running) {
    return running.hmac != null
        ? running.hmac.finish(running.state)
        : running.digest.finish(running.state, running.length);
  }
}
