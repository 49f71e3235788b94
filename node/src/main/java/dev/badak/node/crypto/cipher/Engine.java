package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.failure.CryptoFailure;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One mode at work on one message. {@link SymmetricCipher} sees that the calls come in order. */
abstract class Engine {
  final boolean encrypts;
  boolean pads = true;
  int tagLength;

  /** Made at the end of an encryption, or given before the end of a decryption. */
  byte @Nullable [] tag;

  Engine(boolean encrypts) {
    this.encrypts = encrypts;
  }

  static Engine of(boolean encrypts, Transform stream) {
    return new Engine(encrypts) {
      @Override
      byte[] update(byte[] input, int from, int count) {
        byte[] output = new byte[count];
        stream.apply(input, from, count, output, 0);
        return output;
      }
    };
  }

  abstract byte[] update(byte[] input, int from, int count);

  byte[] finish() {
    return new byte[0];
  }

  /** Takes data that is authenticated but not encrypted. */
  void associate(byte[] data) {
    throw new IllegalStateException("This mode does not authenticate");
  }

  /** Keeps the message's true tag, or checks the given one against it. */
  final void settle(byte[] computed) {
    byte[] truncated = Arrays.copyOf(computed, tagLength);
    if (encrypts) {
      tag = truncated;
    } else if (!MessageDigest.isEqual(truncated, requireTag())) {
      throw notAuthentic();
    }
  }

  final byte[] requireTag() {
    if (tag == null) {
      throw notAuthentic();
    }
    return tag;
  }

  static CryptoFailure notAuthentic() {
    return CryptoFailure.error(null, "Unsupported state or unable to authenticate data");
  }

  static CryptoFailure refusesData() {
    return CryptoFailure.error(null, "Trying to add data in unsupported state");
  }
}
