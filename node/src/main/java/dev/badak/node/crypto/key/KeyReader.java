package dev.badak.node.crypto.key;

import dev.badak.node.crypto.der.Der;
import dev.badak.node.crypto.der.Pem;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.key.GroupKey.Group;
import dev.badak.node.crypto.key.RsaKey.Pss;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads keys from PEM and DER. Whatever is wrong with one is a {@link CryptoFailure}. For the JDK's
 * form: {@code KeyReader.privateFromPem(file, passphrase).toPrivateKey()}.
 */
public final class KeyReader {
  private KeyReader() {}

  /** The first private key in the file. */
  public static AsymmetricKey privateFromPem(byte[] file, byte @Nullable [] passphrase) {
    for (Pem block : Pem.readAll(file)) {
      if (block.label().endsWith("PRIVATE KEY")) {
        boolean isEncrypted = block.encryption() != null || block.label().startsWith("ENCRYPTED");
        if (isEncrypted && passphrase == null) {
          throw Reason.INTERRUPTED_OR_CANCELLED.failure();
        }
        // One wrong passphrase in 256 leaves valid padding, and nonsense within it.
        return readOr(
            isEncrypted ? Reason.BAD_DECRYPT : Reason.UNSUPPORTED,
            () -> privateFrom(block, passphrase));
      }
    }
    throw Reason.UNSUPPORTED.failure();
  }

  private static AsymmetricKey privateFrom(Pem block, byte @Nullable [] passphrase) {
    String encryption = block.encryption();
    Der fields =
        Der.parse(
            encryption == null || passphrase == null
                ? block.content()
                : Passphrases.decryptPem(encryption, block.content(), passphrase));
    return switch (block.label()) {
      case "RSA PRIVATE KEY" -> new RsaKey(fields, true, false, null);
      case "EC PRIVATE KEY" -> EcKey.fromSec1(fields, null);
      case "DSA PRIVATE KEY" ->
          GroupKey.of(
              new Group(fields.get(1).natural(), fields.get(2).natural(), fields.get(3).natural()),
              fields.get(5).natural(),
              true);
      default -> fromPkcs8(fields, passphrase);
    };
  }

  /** A public key or a certificate's; or failing those, a private key. */
  public static AsymmetricKey anyFromPem(byte[] file, byte @Nullable [] passphrase) {
    List<Pem> blocks = Pem.readAll(file);
    for (String label : List.of("PUBLIC KEY", "RSA PUBLIC KEY", "CERTIFICATE")) {
      for (Pem block : blocks) {
        if (block.label().equals(label)) {
          return readOr(Reason.UNSUPPORTED, () -> publicFrom(label, Der.parse(block.content())));
        }
      }
    }
    return privateFromPem(file, passphrase);
  }

  private static AsymmetricKey publicFrom(String label, Der fields) {
    return switch (label) {
      case "RSA PUBLIC KEY" -> new RsaKey(fields, false, false, null);
      case "CERTIFICATE" -> fromSpki(fields.get(0).get(fields.get(0).explicit(0) == null ? 5 : 6));
      default -> fromSpki(fields);
    };
  }

  /** The structure is pkcs1, pkcs8, sec1 or spki. */
  public static AsymmetricKey fromDer(String structure, byte[] der, byte @Nullable [] passphrase) {
    return readOr(
        Reason.WRONG_TAG,
        () -> {
          Der fields = Der.parse(der);
          if (structure.equals("spki")) {
            return fromSpki(fields);
          } else if (structure.equals("pkcs8") || fields.get(1).tag == Der.SEQUENCE) {
            return fromPkcs8(fields, passphrase);
          }
          return structure.equals("sec1")
              ? EcKey.fromSec1(fields, null)
              : new RsaKey(fields, fields.optional(2) != null, false, null);
        });
  }

  private static AsymmetricKey readOr(Reason malformed, Supplier<AsymmetricKey> reader) {
    try {
      return reader.get();
    } catch (CryptoFailure failure) {
      boolean isSyntax = failure.isFor(Reason.WRONG_TAG) || failure.isFor(Reason.NOT_ENOUGH_DATA);
      throw isSyntax ? malformed.failure() : failure;
    } catch (RuntimeException refusedByLibrary) {
      throw malformed.failure();
    }
  }

  public static AsymmetricKey fromSpki(Der info) {
    return readOr(Reason.WRONG_TAG, () -> read(info.get(0), info.get(1).bits(), false));
  }

  /** Plain or encrypted. */
  public static AsymmetricKey fromPkcs8(Der info, byte @Nullable [] passphrase) {
    return readOr(Reason.WRONG_TAG, () -> unwrap(info, passphrase));
  }

  private static AsymmetricKey unwrap(Der info, byte @Nullable [] passphrase) {
    if (info.get(0).tag == Der.INTEGER) {
      return read(info.get(1), info.get(2).octets(), true);
    }
    byte[] ciphertext = info.get(1).octets();
    if (passphrase == null) {
      throw CryptoFailure.typeError(
          "ERR_MISSING_PASSPHRASE", "Passphrase required for encrypted key");
    }
    Der plain = Der.parse(Passphrases.decrypt(info.get(0), ciphertext, passphrase));
    return read(plain.get(1), plain.get(2).octets(), true);
  }

  private static AsymmetricKey read(Der algorithm, byte[] body, boolean isPrivate) {
    String oid = algorithm.get(0).oid();
    return switch (oid) {
      case RsaKey.OID -> new RsaKey(Der.parse(body), isPrivate, false, null);
      case RsaKey.PSS_OID -> {
        Der limits = algorithm.optional(1);
        Pss restriction = limits == null || limits.tag == Der.NULL ? null : Pss.read(limits);
        yield new RsaKey(Der.parse(body), isPrivate, true, restriction);
      }
      case GroupKey.DSA_OID, GroupKey.DH_OID ->
          GroupKey.of(
              Group.read(algorithm.get(1), oid.equals(GroupKey.DSA_OID)),
              Der.parse(body).natural(),
              isPrivate);
      case EcKey.OID ->
          isPrivate
              ? EcKey.fromSec1(Der.parse(body), algorithm.get(1))
              : EcKey.read(algorithm.get(1), body, null);
      default -> {
        OctetKind kind = OctetKind.find(oid);
        if (kind == null) {
          throw Reason.UNSUPPORTED.failure();
        }
        yield isPrivate
            ? OctetKey.fromPkcs8(kind, Der.parse(body))
            : OctetKey.of(kind, body, false);
      }
    };
  }
}
