package dev.badak.node.crypto.key;

import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import java.security.SecureRandom;
import java.util.List;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.SecretWithEncapsulation;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.kems.MLKEMExtractor;
import org.bouncycastle.crypto.kems.MLKEMGenerator;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.Ed25519PublicKeyParameters;
import org.bouncycastle.crypto.params.Ed448PrivateKeyParameters;
import org.bouncycastle.crypto.params.Ed448PublicKeyParameters;
import org.bouncycastle.crypto.params.MLDSAParameters;
import org.bouncycastle.crypto.params.MLDSAPrivateKeyParameters;
import org.bouncycastle.crypto.params.MLDSAPublicKeyParameters;
import org.bouncycastle.crypto.params.MLKEMParameters;
import org.bouncycastle.crypto.params.MLKEMPrivateKeyParameters;
import org.bouncycastle.crypto.params.MLKEMPublicKeyParameters;
import org.bouncycastle.crypto.params.ParametersWithContext;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.crypto.params.X25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.X448PrivateKeyParameters;
import org.bouncycastle.crypto.signers.Ed25519Signer;
import org.bouncycastle.crypto.signers.Ed25519ctxSigner;
import org.bouncycastle.crypto.signers.Ed448Signer;
import org.bouncycastle.crypto.signers.MLDSASigner;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.bouncycastle.math.ec.rfc7748.X448;

/**
 * The arithmetic of {@link OctetKey}s, from Bouncy Castle. The JDK has these algorithms, but cannot
 * find the public key of a private one, nor take a lattice's seed or context.
 */
public final class OctetAlgorithms {
  private OctetAlgorithms() {}

  static byte[] publicKeyFor(OctetKind kind, byte[] secret) {
    return switch (kind) {
      case X25519 -> new X25519PrivateKeyParameters(secret).generatePublicKey().getEncoded();
      case X448 -> new X448PrivateKeyParameters(secret).generatePublicKey().getEncoded();
      case ED25519 -> new Ed25519PrivateKeyParameters(secret).generatePublicKey().getEncoded();
      case ED448 -> new Ed448PrivateKeyParameters(secret).generatePublicKey().getEncoded();
      case ML_DSA_44, ML_DSA_65, ML_DSA_87 ->
          new MLDSAPrivateKeyParameters(dsaOf(kind), secret).getPublicKey();
      case ML_KEM_512, ML_KEM_768, ML_KEM_1024 ->
          new MLKEMPrivateKeyParameters(kemOf(kind), secret).getPublicKey();
    };
  }

  private static MLDSAParameters dsaOf(OctetKind kind) {
    return switch (kind) {
      case ML_DSA_44 -> MLDSAParameters.ml_dsa_44;
      case ML_DSA_65 -> MLDSAParameters.ml_dsa_65;
      default -> MLDSAParameters.ml_dsa_87;
    };
  }

  private static MLKEMParameters kemOf(OctetKind kind) {
    return switch (kind) {
      case ML_KEM_512 -> MLKEMParameters.ml_kem_512;
      case ML_KEM_768 -> MLKEMParameters.ml_kem_768;
      default -> MLKEMParameters.ml_kem_1024;
    };
  }

  public static byte[] sign(OctetKey key, byte[] message, byte[] context, SecureRandom random) {
    CipherParameters secret =
        switch (key.kind) {
          case ED25519 -> new Ed25519PrivateKeyParameters(key.secret());
          case ED448 -> new Ed448PrivateKeyParameters(key.secret());
          default ->
              new ParametersWithRandom(
                  new MLDSAPrivateKeyParameters(dsaOf(key.kind), key.secret()), random);
        };
    try {
      return fed(key.kind, true, secret, message, context).generateSignature();
    } catch (CryptoException refusal) {
      throw CryptoFailure.of(refusal);
    }
  }

  public static boolean verify(OctetKey key, byte[] message, byte[] context, byte[] signature) {
    CipherParameters known;
    try {
      known =
          switch (key.kind) {
            case ED25519 -> new Ed25519PublicKeyParameters(key.publicBytes());
            case ED448 -> new Ed448PublicKeyParameters(key.publicBytes());
            default -> new MLDSAPublicKeyParameters(dsaOf(key.kind), key.publicBytes());
          };
    } catch (IllegalArgumentException offCurve) {
      return false;
    }
    return fed(key.kind, false, known, message, context).verifySignature(signature);
  }

  private static Signer fed(
      OctetKind kind, boolean signs, CipherParameters key, byte[] message, byte[] context) {
    Signer signer =
        switch (kind) {
          case ED25519 -> context.length == 0 ? new Ed25519Signer() : new Ed25519ctxSigner(context);
          case ED448 -> new Ed448Signer(context);
          default -> new MLDSASigner();
        };
    signer.init(signs, kind.isLattice() ? new ParametersWithContext(key, context) : key);
    signer.update(message, 0, message.length);
    return signer;
  }

  /** Refuses a point of small order, which would give zeros. */
  public static byte[] agree(OctetKey ours, OctetKey theirs) {
    byte[] shared = new byte[ours.kind.publicSize];
    boolean isSound =
        ours.kind == OctetKind.X25519
            ? X25519.calculateAgreement(ours.secret(), 0, theirs.publicBytes(), 0, shared, 0)
            : X448.calculateAgreement(ours.secret(), 0, theirs.publicBytes(), 0, shared, 0);
    if (!isSound) {
      throw Reason.FAILED_DURING_DERIVATION.failure();
    }
    return shared;
  }

  /** ML-KEM's shared key, and then its ciphertext. */
  public static List<byte[]> encapsulate(OctetKey key, SecureRandom random) {
    SecretWithEncapsulation result =
        new MLKEMGenerator(random)
            .generateEncapsulated(new MLKEMPublicKeyParameters(kemOf(key.kind), key.publicBytes()));
    return List.of(result.getSecret(), result.getEncapsulation());
  }

  public static byte[] decapsulate(OctetKey key, byte[] ciphertext) {
    MLKEMExtractor extractor =
        new MLKEMExtractor(new MLKEMPrivateKeyParameters(kemOf(key.kind), key.secret()));
    if (ciphertext.length != extractor.getEncapsulationLength()) {
      throw OctetKey.invalid();
    }
    return extractor.extractSecret(ciphertext);
  }
}
