package dev.badak.node.crypto.cipher;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import java.util.Arrays;
import org.bouncycastle.crypto.BlockCipher;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.Wrapper;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.engines.AESWrapPadEngine;
import org.bouncycastle.crypto.engines.ARIAEngine;
import org.bouncycastle.crypto.engines.CamelliaEngine;
import org.bouncycastle.crypto.engines.DESedeWrapEngine;
import org.bouncycastle.crypto.engines.SM4Engine;
import org.bouncycastle.crypto.modes.AEADCipher;
import org.bouncycastle.crypto.modes.CBCBlockCipher;
import org.bouncycastle.crypto.modes.CCMBlockCipher;
import org.bouncycastle.crypto.modes.CTRModeCipher;
import org.bouncycastle.crypto.modes.GCMSIVBlockCipher;
import org.bouncycastle.crypto.modes.OCBBlockCipher;
import org.bouncycastle.crypto.modes.SICBlockCipher;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.crypto.params.ParametersWithIV;

/** The ciphers and modes that come from Bouncy Castle. */
final class LibraryCiphers {
  private static final int BLOCK = 16;
  private static final int SHORTEST_OCB_TAG = 8;

  private LibraryCiphers() {}

  private static BlockCipher engineOf(Primitive primitive) {
    return switch (primitive) {
      case ARIA -> new ARIAEngine();
      case CAMELLIA -> new CamelliaEngine();
      case SM4 -> new SM4Engine();
      default -> AESEngine.newInstance();
    };
  }

  static Transform open(Primitive primitive, Mode mode, boolean encrypts, byte[] key, byte[] iv) {
    KeyParameter secret = new KeyParameter(key);
    if (mode == Mode.CTR) {
      CTRModeCipher stream = SICBlockCipher.newInstance(engineOf(primitive));
      stream.init(true, new ParametersWithIV(secret, iv));
      return stream::processBytes;
    }
    boolean chains = mode == Mode.CBC;
    BlockCipher cipher =
        chains ? CBCBlockCipher.newInstance(engineOf(primitive)) : engineOf(primitive);
    cipher.init(encrypts, chains ? new ParametersWithIV(secret, iv) : secret);
    return (input, from, count, output, to) -> {
      for (int done = 0; done < count; done += BLOCK) {
        cipher.processBlock(input, from + done, output, to + done);
      }
    };
  }

  /** RFC 3217 for triple DES, and RFC 5649 for AES. */
  static byte[] wrap(CipherKind kind, boolean wraps, byte[] key, byte[] iv, byte[] data) {
    boolean isDes = kind.primitive() == Primitive.TRIPLE_DES;
    Wrapper wrapper = isDes ? new DESedeWrapEngine() : new AESWrapPadEngine();
    KeyParameter secret = new KeyParameter(key);
    wrapper.init(wraps, isDes ? secret : new ParametersWithIV(secret, iv));
    try {
      return wraps ? wrapper.wrap(data, 0, data.length) : wrapper.unwrap(data, 0, data.length);
    } catch (InvalidCipherTextException forged) {
      throw Engine.refusesData();
    }
  }

  /** CCM, GCM-SIV or OCB. */
  static Engine authenticated(
      CipherKind kind, boolean encrypts, byte[] key, byte[] iv, int tagLength) {
    if (kind.mode() == Mode.OCB && tagLength < SHORTEST_OCB_TAG) {
      throw CryptoFailure.unsupported("OCB tags of under 8 bytes");
    }
    BlockCipher block = engineOf(kind.primitive());
    AEADCipher cipher =
        switch (kind.mode()) {
          case CCM -> CCMBlockCipher.newInstance(block);
          case OCB -> new OCBBlockCipher(block, engineOf(kind.primitive()));
          default -> new GCMSIVBlockCipher(block);
        };
    cipher.init(encrypts, new AEADParameters(new KeyParameter(key), tagLength * Byte.SIZE, iv));
    return kind.mode() == Mode.OCB ? new Ocb(encrypts, cipher) : new Packet(encrypts, cipher);
  }

  /** The library takes and gives the tag as the end of the ciphertext. */
  private static byte[] conclude(Engine engine, AEADCipher cipher, byte[] rest) {
    byte[] input = engine.encrypts ? rest : Octets.join(rest, engine.requireTag());
    byte[] output = new byte[cipher.getOutputSize(input.length)];
    int length = cipher.processBytes(input, 0, input.length, output, 0);
    try {
      length += cipher.doFinal(output, length);
    } catch (InvalidCipherTextException forged) {
      throw Engine.notAuthentic();
    }
    if (engine.encrypts) {
      length -= engine.tagLength;
      engine.settle(Arrays.copyOfRange(output, length, output.length));
    }
    return Arrays.copyOf(output, length);
  }

  private static final class Packet extends WholeMessage {
    private final AEADCipher cipher;

    Packet(boolean encrypts, AEADCipher cipher) {
      super(encrypts);
      this.cipher = cipher;
    }

    @Override
    byte[] transform(byte[] message) {
      associated.forEach(data -> cipher.processAADBytes(data, 0, data.length));
      return conclude(this, cipher, message);
    }
  }

  private static final class Ocb extends Engine {
    private final AEADCipher cipher;

    Ocb(boolean encrypts, AEADCipher cipher) {
      super(encrypts);
      this.cipher = cipher;
    }

    @Override
    void associate(byte[] data) {
      cipher.processAADBytes(data, 0, data.length);
    }

    @Override
    byte[] update(byte[] input, int from, int count) {
      byte[] output = new byte[cipher.getUpdateOutputSize(count)];
      return Arrays.copyOf(output, cipher.processBytes(input, from, count, output, 0));
    }

    @Override
    byte[] finish() {
      return conclude(this, cipher, new byte[0]);
    }
  }
}
