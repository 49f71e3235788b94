package dev.badak.node.crypto.hash;

import java.security.MessageDigest;
import org.bouncycastle.crypto.ExtendedDigest;
import org.bouncycastle.crypto.Xof;
import org.bouncycastle.crypto.digests.Blake2bDigest;
import org.bouncycastle.crypto.digests.Blake2sDigest;
import org.bouncycastle.crypto.digests.KeccakDigest;
import org.bouncycastle.crypto.digests.RIPEMD160Digest;
import org.bouncycastle.crypto.digests.SHAKEDigest;
import org.bouncycastle.crypto.digests.SM3Digest;

/** One of Bouncy Castle's digests, in the shape of the JDK's. */
final class LibraryHash extends MessageDigest implements Cloneable {
  private final ExtendedDigest state;

  private LibraryHash(ExtendedDigest state) {
    super(state.getAlgorithmName());
    this.state = state;
  }

  static MessageDigest start(Digest digest) {
    int bits = digest.size * Byte.SIZE;
    return new LibraryHash(
        switch (digest) {
          case SHAKE128, SHAKE256 -> new SHAKEDigest(bits);
          case BLAKE2B -> new Blake2bDigest(bits);
          case BLAKE2S -> new Blake2sDigest(bits);
          case RIPEMD160 -> new RIPEMD160Digest();
          case SM3 -> new SM3Digest();
          default -> new KeccakDigest(bits);
        });
  }

  @Override
  public Object clone() {
    return new LibraryHash(
        switch (state) {
          case SHAKEDigest shake -> new SHAKEDigest(shake);
          case KeccakDigest keccak -> new KeccakDigest(keccak);
          case Blake2bDigest blake -> new Blake2bDigest(blake);
          case Blake2sDigest blake -> new Blake2sDigest(blake);
          case RIPEMD160Digest ripemd -> new RIPEMD160Digest(ripemd);
          default -> new SM3Digest((SM3Digest) state);
        });
  }

  byte[] squeeze(int length) {
    byte[] result = new byte[length];
    ((Xof) state).doFinal(result, 0, length);
    return result;
  }

  @Override
  protected void engineUpdate(byte input) {
    state.update(input);
  }

  @Override
  protected void engineUpdate(byte[] input, int offset, int length) {
    state.update(input, offset, length);
  }

  @Override
  protected byte[] engineDigest() {
    byte[] result = new byte[state.getDigestSize()];
    state.doFinal(result, 0);
    return result;
  }

  @Override
  protected void engineReset() {
    state.reset();
  }
}
