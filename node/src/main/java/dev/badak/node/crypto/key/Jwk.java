package dev.badak.node.crypto.key;

import static dev.badak.node.crypto.der.DerWriter.integers;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.encoding.Encoding;
import dev.badak.runtime.value.Strings;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Asymmetric keys as the members of a JSON Web Key (RFC 7518, RFC 8037). */
public final class Jwk {
  private static final List<String> RSA_SECRETS = List.of("d", "p", "q", "dp", "dq", "qi");
  private static final List<String> CURVES = List.of("P-256", "P-384", "P-521", "secp256k1");

  /** All that {@link #read} looks at. */
  public static final List<String> MEMBERS =
      List.of("kty crv alg n e d p q dp dq qi x y pub priv".split(" "));

  private final Map<String, String> members;

  private Jwk(Map<String, String> members) {
    this.members = members;
  }

  public static Map<String, String> write(AsymmetricKey key) {
    Jwk jwk = new Jwk(new LinkedHashMap<>());
    if (key instanceof RsaKey rsa && !rsa.isPss) {
      jwk.writeRsa(rsa);
    } else if (key instanceof EcKey ec) {
      jwk.writeEc(ec);
    } else if (key instanceof OctetKey octets) {
      jwk.writeOctets(octets);
    } else {
      throw CryptoFailure.error("ERR_CRYPTO_JWK_UNSUPPORTED_KEY_TYPE", "Unsupported JWK Key Type.");
    }
    return jwk.members;
  }

  private void writeRsa(RsaKey key) {
    members.put("kty", "RSA");
    put("n", Octets.of(key.modulus));
    put("e", Octets.of(key.exponent));
    List<BigInteger> secrets = key.isPrivate() ? key.secrets() : List.of();
    for (int i = 0; i < secrets.size(); i++) {
      put(RSA_SECRETS.get(i), Octets.of(secrets.get(i)));
    }
  }

  private void writeEc(EcKey key) {
    String name = key.curve.nistName != null ? key.curve.nistName : key.curve.name;
    if (!CURVES.contains(name)) {
      throw CryptoFailure.error(
          "ERR_CRYPTO_JWK_UNSUPPORTED_CURVE", "Unsupported JWK EC curve: " + key.curve.name + ".");
    }
    byte[] point = key.publicBytes();
    members.put("kty", "EC");
    put("x", Arrays.copyOfRange(point, 1, 1 + key.curve.size));
    put("y", Arrays.copyOfRange(point, 1 + key.curve.size, point.length));
    members.put("crv", name);
    if (key.isPrivate()) {
      put("d", key.secretBytes());
    }
  }

  private void writeOctets(OctetKey key) {
    boolean isLattice = key.kind.isLattice();
    members.put("kty", isLattice ? "AKP" : "OKP");
    members.put(isLattice ? "alg" : "crv", key.kind.title());
    put(isLattice ? "pub" : "x", key.publicBytes());
    if (key.isPrivate()) {
      put(isLattice ? "priv" : "d", key.secretBytes());
    }
  }

  private void put(String name, byte[] value) {
    members.put(name, Encoding.BASE64URL.toText(value));
  }

  /** The key is private if the members include a secret. */
  public static AsymmetricKey read(Map<String, String> members) {
    Jwk jwk = new Jwk(members);
    String type = members.getOrDefault("kty", "undefined");
    return switch (type) {
      case "RSA" -> jwk.readRsa();
      case "EC" -> jwk.readEc();
      case "OKP" -> jwk.readOctets(false, "crv", "x", "d");
      case "AKP" -> jwk.readOctets(true, "alg", "pub", "priv");
      default -> throw invalid(type + " is not a supported JWK key type");
    };
  }

  private AsymmetricKey readRsa() {
    List<BigInteger> numbers = new ArrayList<>(List.of(number("n"), number("e")));
    boolean isPrivate = members.containsKey("d");
    if (isPrivate) {
      RSA_SECRETS.forEach(name -> numbers.add(number(name)));
      require(number("p").multiply(number("q")).equals(number("n")));
      numbers.addFirst(BigInteger.ZERO);
    }
    return new RsaKey(
        Der.parse(integers(numbers.toArray(BigInteger[]::new))), isPrivate, false, null);
  }

  private AsymmetricKey readEc() {
    Curve curve = Curve.named(text("crv"));
    require(Octets.sizeOf(number("x").max(number("y"))) <= curve.size);
    byte[] point =
        Octets.join(
            new byte[] {Curve.UNCOMPRESSED},
            Octets.of(number("x"), curve.size),
            Octets.of(number("y"), curve.size));
    require(curve.decode(point) != null);
    EcKey known = new EcKey(curve, point, null, false);
    if (!members.containsKey("d")) {
      return known;
    }
    require(curve.acceptsSecret(number("d")));
    EcKey key = EcKey.ofSecret(curve, number("d"));
    require(key.matches(known));
    return key;
  }

  private AsymmetricKey readOctets(boolean isLattice, String name, String known, String secret) {
    OctetKind kind = OctetKind.find(Strings.lowerEach(text(name)));
    if (kind == null || kind.isLattice() != isLattice || !kind.title().equals(text(name))) {
      throw malformed();
    }
    require(bytes(known).length == kind.publicSize);
    if (!members.containsKey(secret)) {
      return OctetKey.of(kind, bytes(known), false);
    }
    require(bytes(secret).length == kind.secretSize);
    OctetKey key = OctetKey.of(kind, bytes(secret), true);
    require(Arrays.equals(key.publicBytes(), bytes(known)));
    return key;
  }

  private String text(String name) {
    String value = members.get(name);
    if (value == null) {
      throw malformed();
    }
    return value;
  }

  private byte[] bytes(String name) {
    return Encoding.BASE64URL.toBytes(text(name));
  }

  private BigInteger number(String name) {
    return Octets.toNumber(bytes(name));
  }

  private void require(boolean condition) {
    if (!condition) {
      throw malformed();
    }
  }

  private CryptoFailure malformed() {
    return invalid("Invalid JWK " + members.get("kty") + " key");
  }

  private static CryptoFailure invalid(String message) {
    return CryptoFailure.typeError("ERR_CRYPTO_INVALID_JWK", message);
  }
}
