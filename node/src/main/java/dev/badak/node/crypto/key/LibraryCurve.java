package dev.badak.node.crypto.key;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import java.io.IOException;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTNamedCurves;
import org.bouncycastle.asn1.sec.SECNamedCurves;
import org.bouncycastle.asn1.teletrust.TeleTrusTNamedCurves;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X962NamedCurves;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.math.ec.FixedPointCombMultiplier;
import org.jspecify.annotations.Nullable;

/** Any named curve, from Bouncy Castle. */
final class LibraryCurve extends Curve {
  /** By OpenSSL's names. */
  private static final Map<String, ASN1ObjectIdentifier> OIDS = index();

  private final X9ECParameters parameters;
  private final ECDomainParameters domain;

  private LibraryCurve(String name, ASN1ObjectIdentifier oid, X9ECParameters parameters) {
    super(
        name,
        NISTNamedCurves.getName(oid),
        oid.getId(),
        parameters.getN(),
        parameters.getCurve().getFieldSize());
    this.parameters = parameters;
    domain = new ECDomainParameters(parameters);
  }

  private static Map<String, ASN1ObjectIdentifier> index() {
    Map<String, ASN1ObjectIdentifier> index = new TreeMap<>();
    List<Enumeration<?>> tables =
        List.of(
            X962NamedCurves.getNames(), SECNamedCurves.getNames(), TeleTrusTNamedCurves.getNames());
    for (Enumeration<?> table : tables) {
      for (Object name : Collections.list(table)) {
        ASN1ObjectIdentifier oid = ECNamedCurveTable.getOID(name.toString());
        if (!index.containsValue(oid)) {
          index.put(name.toString().replace("poolp", "poolP").replace("176w1", "176v1"), oid);
        }
      }
    }
    return Collections.unmodifiableMap(index);
  }

  static List<String> allNames() {
    return new ArrayList<>(OIDS.keySet());
  }

  static @Nullable LibraryCurve find(String key) {
    for (Map.Entry<String, ASN1ObjectIdentifier> entry : OIDS.entrySet()) {
      ASN1ObjectIdentifier oid = entry.getValue();
      if (key.equals(entry.getKey())
          || key.equals(oid.getId())
          || key.equals(NISTNamedCurves.getName(oid))) {
        X9ECParameters tuned = CustomNamedCurves.getByOID(oid);
        return new LibraryCurve(
            entry.getKey(), oid, tuned != null ? tuned : ECNamedCurveTable.getByOID(oid));
      }
    }
    return null;
  }

  static String oidOf(Der spelledOut) {
    ECDomainParameters wanted =
        new ECDomainParameters(X9ECParameters.getInstance(spelledOut.encoded()));
    for (ASN1ObjectIdentifier oid : OIDS.values()) {
      if (ECNamedCurveTable.getByOIDLazy(oid).getCurve().equals(wanted.getCurve())
          && new ECDomainParameters(ECNamedCurveTable.getByOID(oid)).equals(wanted)) {
        return oid.getId();
      }
    }
    throw CryptoFailure.unsupported("elliptic curves that have no name");
  }

  byte[] spelledOut() {
    try {
      return parameters.getEncoded();
    } catch (IOException impossible) {
      throw CryptoFailure.of(impossible);
    }
  }

  @Override
  LibraryCurve library() {
    return this;
  }

  private ECPoint pointOf(byte[] encoded) {
    return domain.getCurve().decodePoint(encoded);
  }

  @Override
  public byte @Nullable [] decode(byte[] point) {
    try {
      return point.length < 2 ? null : domain.validatePublicPoint(pointOf(point)).getEncoded(false);
    } catch (IllegalArgumentException offCurve) {
      return null;
    }
  }

  byte[] compress(byte[] point) {
    return pointOf(point).getEncoded(true);
  }

  byte[] pointFor(BigInteger secret) {
    return new FixedPointCombMultiplier().multiply(domain.getG(), secret).getEncoded(false);
  }

  @Override
  public EcKey generate(SecureRandom random) {
    return EcKey.ofSecret(this, Primes.below(order, random));
  }

  @Override
  public byte[] sign(EcKey key, byte[] digest, SecureRandom random) {
    ECDSASigner signer = new ECDSASigner();
    signer.init(
        true, new ParametersWithRandom(new ECPrivateKeyParameters(key.d(), domain), random));
    BigInteger[] pair = signer.generateSignature(digest);
    return Octets.join(Octets.of(pair[0], scalarSize()), Octets.of(pair[1], scalarSize()));
  }

  @Override
  public boolean verify(EcKey key, byte[] digest, byte[] signature) {
    ECDSASigner verifier = new ECDSASigner();
    verifier.init(false, new ECPublicKeyParameters(pointOf(key.publicBytes()), domain));
    return verifier.verifySignature(
        digest,
        Octets.toNumber(Arrays.copyOf(signature, scalarSize())),
        Octets.toNumber(Arrays.copyOfRange(signature, scalarSize(), signature.length)));
  }

  @Override
  public byte[] agree(EcKey ours, EcKey theirs) {
    return pointOf(theirs.publicBytes()).multiply(ours.d()).normalize().getXCoord().getEncoded();
  }
}
