package dev.badak.node.crypto;

import static dev.badak.node.crypto.Operands.bytesOf;
import static dev.badak.node.crypto.Operands.field;
import static dev.badak.node.crypto.Operands.intOf;
import static dev.badak.node.crypto.Operands.keyOf;
import static dev.badak.node.crypto.Operands.naturalOf;
import static dev.badak.node.crypto.Operands.optionalBytesOf;
import static dev.badak.node.crypto.Operands.randomOf;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.key.Curve;
import dev.badak.node.crypto.key.EcKey;
import dev.badak.node.crypto.key.GroupKey;
import dev.badak.node.crypto.key.GroupKey.Group;
import dev.badak.node.crypto.key.Jwk;
import dev.badak.node.crypto.key.KeyReader;
import dev.badak.node.crypto.key.KeyWriter;
import dev.badak.node.crypto.key.KeyWriter.Protection;
import dev.badak.node.crypto.key.OctetKey;
import dev.badak.node.crypto.key.OctetKind;
import dev.badak.node.crypto.key.RsaKey;
import dev.badak.node.crypto.key.RsaKey.Pss;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Making, reading and writing asymmetric keys. The caller has checked the options. */
final class KeyBinding {
  private KeyBinding() {}

  @Builtin(name = "getCurves")
  static Object getCurves(Realm realm, Object self) {
    return Jobs.now(realm, Curve::names);
  }

  /** Gives OpenSSL's name for it, or throws. */
  @Builtin(name = "curveName")
  static Object curveName(Realm realm, Object self, Object name) {
    String text = Strings.flat(name);
    return Jobs.now(realm, () -> Curve.named(text).name);
  }

  @Builtin(name = "typeOf")
  static Object typeOf(Realm realm, Object self, Object key) {
    return keyOf(key).type();
  }

  @Builtin(name = "isPrivate")
  static boolean isPrivate(Realm realm, Object self, Object key) {
    return keyOf(key).isPrivate();
  }

  @Builtin(name = "detailsOf")
  static Object detailsOf(Realm realm, Object self, Object key) {
    return Jobs.now(realm, keyOf(key)::details);
  }

  @Builtin(name = "publicPart")
  static Object publicPart(Realm realm, Object self, Object key) {
    return Jobs.now(realm, keyOf(key)::publicPart);
  }

  /** Whether both belong to one pair. */
  @Builtin(name = "matches")
  static Object matches(Realm realm, Object self, Object a, Object b) {
    return Jobs.now(realm, () -> keyOf(a).matches(keyOf(b)));
  }

  @Builtin(name = "readPem")
  static Object readPem(Realm realm, Object self, Object data, Object secret, Object onlyPrivate) {
    byte[] file = bytesOf(data);
    byte[] passphrase = optionalBytesOf(secret);
    return Jobs.now(
        realm,
        () ->
            (Boolean) onlyPrivate
                ? KeyReader.privateFromPem(file, passphrase)
                : KeyReader.anyFromPem(file, passphrase));
  }

  @Builtin(name = "readDer")
  static Object readDer(Realm realm, Object self, Object type, Object data, Object secret) {
    byte[] der = bytesOf(data);
    byte[] passphrase = optionalBytesOf(secret);
    return Jobs.now(realm, () -> KeyReader.fromDer(Strings.flat(type), der, passphrase));
  }

  @Builtin(name = "readJwk")
  static Object readJwk(Realm realm, Object self, Object jwk, Object onlyPublic) {
    Map<String, String> members = new HashMap<>();
    for (String name : Jwk.MEMBERS) {
      Object value = field(jwk, name);
      if (Strings.isString(value)) {
        members.put(name, Strings.flat(value));
      }
    }
    if ((Boolean) onlyPublic) {
      members.remove("d");
      members.remove("priv");
    }
    return Jobs.now(realm, () -> Jwk.read(members));
  }

  /** The kind is a type of key or the name of a curve. Undefined if the bytes are no such key. */
  @Builtin(name = "readRaw")
  static Object readRaw(Realm realm, Object self, Object kind, Object data, Object isPrivate) {
    String name = Strings.flat(kind);
    byte[] bytes = bytesOf(data);
    return Jobs.now(realm, () -> rawKey(name, bytes, (Boolean) isPrivate));
  }

  private static @Nullable AsymmetricKey rawKey(String name, byte[] bytes, boolean isPrivate) {
    OctetKind kind = OctetKind.find(name);
    if (kind != null) {
      return OctetKey.of(kind, bytes, isPrivate);
    }
    Curve curve = Curve.named(name);
    if (!isPrivate) {
      return EcKey.ofPoint(curve, bytes);
    }
    BigInteger secret = Octets.toNumber(bytes);
    return curve.acceptsSecret(secret) ? EcKey.ofSecret(curve, secret) : null;
  }

  /** The encoding is {@code {format, type, cipher, passphrase}}, with a format of PEM or DER. */
  @Builtin(name = "write")
  static Object write(Realm realm, Object self, Object key, Object encoding) {
    Object cipher = field(encoding, "cipher");
    Protection protection =
        cipher == UNDEFINED
            ? null
            : new Protection(
                CipherBinding.kindOf(cipher),
                bytesOf(field(encoding, "passphrase")),
                randomOf(realm));
    KeyWriter writer = new KeyWriter(Strings.flat(field(encoding, "type")), protection);
    boolean isPem = Strings.flat(field(encoding, "format")).equals("pem");
    return Jobs.now(realm, () -> isPem ? writer.toPem(keyOf(key)) : writer.toDer(keyOf(key)));
  }

  @Builtin(name = "writeJwk")
  static Object writeJwk(Realm realm, Object self, Object key) {
    return Jobs.now(realm, () -> Jwk.write(keyOf(key)));
  }

  /** The form is that of a point. */
  @Builtin(name = "writeRawPublic")
  static Object writeRawPublic(Realm realm, Object self, Object handle, Object form) {
    AsymmetricKey key = keyOf(handle);
    int number = intOf(form, Curve.UNCOMPRESSED);
    return Jobs.now(
        realm,
        () ->
            key instanceof EcKey ec
                ? ec.curve.encode(ec.publicBytes(), number)
                : key.publicBytes());
  }

  @Builtin(name = "writeRawSecret")
  static Object writeRawSecret(Realm realm, Object self, Object handle) {
    AsymmetricKey key = keyOf(handle);
    return Jobs.now(
        realm, () -> key instanceof EcKey ec ? ec.secretBytes() : ((OctetKey) key).secretBytes());
  }

  /** Gives the private key. */
  @Builtin(name = "generate")
  static Object generate(Realm realm, Object self, Object type, Object options, Object callback) {
    return Jobs.run(realm, callback, generator(Strings.flat(type), options, randomOf(realm))::get);
  }

  private static Supplier<AsymmetricKey> generator(
      String type, Object options, SecureRandom random) {
    int bits = intOf(field(options, "bits"), 0);
    return switch (type) {
      case "rsa", "rsa-pss" -> {
        BigInteger exponent = naturalOf(field(options, "exponent"));
        Pss restriction = restrictionOf(options);
        yield () -> RsaKey.generate(bits, exponent, type.equals("rsa-pss"), restriction);
      }
      case "dsa" -> {
        int divisorBits = intOf(field(options, "divisorBits"), -1);
        yield () -> keyIn(Group.forDsa(bits, divisorBits, random), random);
      }
      case "dh" -> {
        int generator = intOf(field(options, "generator"));
        if (field(options, "prime") == UNDEFINED) {
          yield () -> keyIn(Group.forDh(bits, generator, random), random);
        }
        BigInteger prime = naturalOf(field(options, "prime"));
        yield () -> keyIn(new Group(prime, null, BigInteger.valueOf(generator)), random);
      }
      case "ec" -> {
        String curve = Strings.flat(field(options, "curve"));
        boolean spellsOut = field(options, "spellsOutCurve").equals(true);
        yield () -> Curve.named(curve).generate(random).spellingOutCurve(spellsOut);
      }
      default -> () -> OctetKey.generate(requireNonNull(OctetKind.find(type)), random);
    };
  }

  private static AsymmetricKey keyIn(Group group, SecureRandom random) {
    return GroupKey.of(group, group.newSecret(random), true);
  }

  private static @Nullable Pss restrictionOf(Object options) {
    Digest named = Operands.optionalDigestOf(field(options, "digest"));
    Digest mask = Operands.optionalDigestOf(field(options, "maskDigest"));
    Object saltLength = field(options, "saltLength");
    if (named == null && mask == null && saltLength == UNDEFINED) {
      return null;
    }
    Digest digest = requireNonNullElse(named, Digest.SHA1);
    return new Pss(digest, requireNonNullElse(mask, digest), intOf(saltLength, digest.size));
  }
}
