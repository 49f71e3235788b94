package dev.badak.node.crypto.key;

import static dev.badak.node.crypto.failure.CryptoFailure.attempt;
import static java.util.Objects.requireNonNull;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Octets;
import java.math.BigInteger;
import java.security.AlgorithmParameters;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECFieldFp;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.EllipticCurve;
import java.util.Arrays;
import java.util.List;
import javax.crypto.KeyAgreement;
import org.jspecify.annotations.Nullable;

/**
 * The three curves on which the JDK computes. It lacks only compressed points and bare products.
 */
final class NistCurve extends Curve {
  private static final String ECDSA = "NONEwithECDSAinP1363Format";
  private static final List<NistCurve> ALL =
      List.of(
          create("prime256v1", "P-256", "1.2.840.10045.3.1.7"),
          create("secp384r1", "P-384", "1.3.132.0.34"),
          create("secp521r1", "P-521", "1.3.132.0.35"));

  private final EllipticCurve equation;

  private NistCurve(String name, String nistName, String oid, ECParameterSpec spec) {
    super(name, nistName, oid, spec.getOrder(), spec.getCurve().getField().getFieldSize());
    equation = spec.getCurve();
  }

  private static NistCurve create(String name, String nistName, String oid) {
    return attempt(
        () -> {
          AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
          parameters.init(new ECGenParameterSpec(oid));
          return new NistCurve(
              name, nistName, oid, parameters.getParameterSpec(ECParameterSpec.class));
        });
  }

  static @Nullable Curve find(String key) {
    for (NistCurve curve : ALL) {
      if (key.equals(curve.name) || key.equals(curve.nistName) || key.equals(curve.oid)) {
        return curve;
      }
    }
    return null;
  }

  @Override
  LibraryCurve library() {
    return requireNonNull(LibraryCurve.find(oid));
  }

  @Override
  public byte @Nullable [] decode(byte[] point) {
    if (point.length != 1 + 2 * size || point[0] != UNCOMPRESSED) {
      return library().decode(point);
    }
    BigInteger p = ((ECFieldFp) equation.getField()).getP();
    BigInteger x = Octets.toNumber(Arrays.copyOfRange(point, 1, 1 + size));
    BigInteger y = Octets.toNumber(Arrays.copyOfRange(point, 1 + size, point.length));
    BigInteger right = x.pow(2).add(equation.getA()).multiply(x).add(equation.getB());
    return x.max(y).compareTo(p) < 0 && y.pow(2).mod(p).equals(right.mod(p)) ? point : null;
  }

  @Override
  public EcKey generate(SecureRandom random) {
    KeyPair pair =
        attempt(
            () -> {
              KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
              generator.initialize(new ECGenParameterSpec(oid), random);
              return generator.generateKeyPair();
            });
    byte[] point = Der.parse(pair.getPublic().getEncoded()).get(1).bits();
    return new EcKey(this, point, ((ECPrivateKey) pair.getPrivate()).getS(), false);
  }

  @Override
  public byte[] sign(EcKey key, byte[] digest, SecureRandom random) {
    return attempt(
        () -> {
          Signature signer = Signature.getInstance(ECDSA);
          signer.initSign(key.toPrivateKey(), random);
          signer.update(digest);
          return signer.sign();
        });
  }

  @Override
  public boolean verify(EcKey key, byte[] digest, byte[] signature) {
    return attempt(
        () -> {
          Signature verifier = Signature.getInstance(ECDSA);
          verifier.initVerify(key.toPublicKey());
          verifier.update(digest);
          return verifier.verify(signature);
        });
  }

  @Override
  public byte[] agree(EcKey ours, EcKey theirs) {
    return attempt(
        () -> {
          KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
          agreement.init(ours.toPrivateKey());
          agreement.doPhase(theirs.toPublicKey(), true);
          return agreement.generateSecret();
        });
  }
}
