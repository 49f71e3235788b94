package dev.badak.node.crypto.cipher;

import static dev.badak.node.crypto.failure.CryptoFailure.attempt;

import dev.badak.node.crypto.der.Octets;
import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;

/**
 * AES-GCM and ChaCha20-Poly1305. Programs expect each update to give all its output, but the JDK
 * holds back a partial block when it encrypts and everything when it decrypts. So the output comes
 * from the bare key stream, and the tag from having the JDK encrypt the plaintext.
 */
final class StreamingAead extends Engine {
  private static final int BLOCK = 16;
  private static final int STEP = 4096;
  private static final int USUAL_IV = 12;

  private final Cipher sealer;
  private final Transform keyStream;

  private StreamingAead(boolean encrypts, Cipher sealer, Transform keyStream) {
    super(encrypts);
    this.sealer = sealer;
    this.keyStream = keyStream;
  }

  static Engine gcm(boolean encrypts, byte[] key, byte[] iv) {
    byte[] firstCounter;
    if (iv.length == USUAL_IV) {
      firstCounter = Octets.join(iv, Octets.ofInt(2));
    } else {
      // Other IVs are hashed. The counter is the decryption of the first block of key stream.
      byte[] stream = attempt(() -> gcmSealer(key, iv).doFinal(new byte[BLOCK]));
      firstCounter = new byte[BLOCK];
      Primitive.AES.blocks(false, key).apply(stream, 0, BLOCK, firstCounter, 0);
    }
    return new StreamingAead(
        encrypts, gcmSealer(key, iv), new Counter(key, firstCounter, Integer.SIZE));
  }

  private static Cipher gcmSealer(byte[] key, byte[] iv) {
    return Primitive.AES.jdk("AES/GCM/NoPadding", true, key, new GCMParameterSpec(128, iv));
  }

  static Engine chaCha(boolean encrypts, byte[] key, byte[] nonce) {
    return new StreamingAead(
        encrypts,
        Primitive.CHACHA20.jdk("ChaCha20-Poly1305", true, key, new IvParameterSpec(nonce)),
        chaChaStream(key, nonce, 1));
  }

  static Transform chaChaStream(byte[] key, byte[] nonce, int counter) {
    return Transform.of(
        Primitive.CHACHA20.jdk("ChaCha20", true, key, new ChaCha20ParameterSpec(nonce, counter)));
  }

  @Override
  void associate(byte[] data) {
    sealer.updateAAD(data);
  }

  @Override
  byte[] update(byte[] input, int from, int count) {
    byte[] output = new byte[count];
    if (!encrypts) {
      keyStream.apply(input, from, count, output, 0);
      authenticate(output, 0, count);
    } else if (!(keyStream instanceof Counter counter)) {
      Transform.of(sealer).apply(input, from, count, output, 0);
    } else if (count < STEP) {
      encrypt(input, from, count, output, 0);
    } else {
      // Fast path: whole blocks come out of the sealer at once, so they need only one pass.
      int head = counter.untilNextBlock();
      int tail = (count - head) % BLOCK;
      encrypt(input, from, head, output, 0);
      Transform.of(sealer).apply(input, from + head, count - head - tail, output, head);
      counter.skip(count - head - tail);
      encrypt(input, from + count - tail, tail, output, count - tail);
    }
    return output;
  }

  private void encrypt(byte[] input, int from, int count, byte[] output, int to) {
    keyStream.apply(input, from, count, output, to);
    authenticate(input, from, count);
  }

  private void authenticate(byte[] plaintext, int from, int count) {
    byte[] discarded = new byte[Math.min(count, STEP) + 2 * BLOCK];
    Transform seal = Transform.of(sealer);
    for (int done = 0, size; done < count; done += size) {
      size = Math.min(STEP, count - done);
      seal.apply(plaintext, from + done, size, discarded, 0);
    }
  }

  @Override
  byte[] finish() {
    byte[] rest = attempt(sealer::doFinal);
    byte[] computed = new byte[BLOCK];
    System.arraycopy(rest, rest.length - BLOCK, computed, 0, BLOCK);
    settle(computed);
    return new byte[0];
  }
}
