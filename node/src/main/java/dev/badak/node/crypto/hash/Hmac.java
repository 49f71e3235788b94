package dev.badak.node.crypto.hash;

import dev.badak.node.crypto.failure.Reason;
import java.security.MessageDigest;
import java.util.Arrays;

/**
 * HMAC (RFC 2104) under one key, with any digest. The two padded keys are hashed once and their
 * states copied for each message, which halves the work of PBKDF2 against the JDK's {@code Mac}.
 */
public final class Hmac {
  private final MessageDigest inner;
  private final MessageDigest outer;

  public Hmac(Digest digest, byte[] key) {
    if (digest.isExtendable()) {
      throw Reason.INVALID_DIGEST.failure();
    }
    byte[] block =
        Arrays.copyOf(key.length > digest.blockSize ? digest.of(key) : key, digest.blockSize);
    inner = keyed(digest, block, 0x36);
    outer = keyed(digest, block, 0x5c);
  }

  private static MessageDigest keyed(Digest digest, byte[] key, int pad) {
    byte[] block = new byte[key.length];
    for (int i = 0; i < block.length; i++) {
      block[i] = (byte) (key[i] ^ pad);
    }
    MessageDigest hash = digest.newHash();
    hash.update(block);
    return hash;
  }

  /** The caller gives it the message, and then hands it to {@link #finish}. */
  public MessageDigest begin() {
    return Digest.copyOf(inner);
  }

  public byte[] finish(MessageDigest message) {
    return Digest.copyOf(outer).digest(message.digest());
  }

  /** The code of the pieces, one after another. */
  public byte[] of(byte[]... pieces) {
    MessageDigest message = begin();
    for (byte[] piece : pieces) {
      message.update(piece);
    }
    return finish(message);
  }
}
