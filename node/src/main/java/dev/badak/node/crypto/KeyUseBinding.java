package dev.badak.node.crypto;

import static dev.badak.node.crypto.Operands.bytesOf;
import static dev.badak.node.crypto.Operands.field;
import static dev.badak.node.crypto.Operands.intOf;
import static dev.badak.node.crypto.Operands.keyOf;
import static dev.badak.node.crypto.Operands.optionalDigestOf;
import static dev.badak.node.crypto.Operands.randomOf;
import static dev.badak.runtime.object.Code.arg;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNullElse;

import dev.badak.node.crypto.hash.Digest;
import dev.badak.node.crypto.key.AsymmetricKey;
import dev.badak.node.crypto.operation.RsaEncryption;
import dev.badak.node.crypto.operation.RsaPadding;
import dev.badak.node.crypto.operation.SharedSecrets;
import dev.badak.node.crypto.operation.Signatures;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.security.SecureRandom;

/** Signatures, encryption and shared secrets. */
final class KeyUseBinding {
  private KeyUseBinding() {}

  /** Takes {@code {key, digest, padding, saltLength, isFlat, context}}. */
  private static Signatures schemeOf(Object options) {
    Signatures scheme =
        new Signatures(keyOf(field(options, "key")), optionalDigestOf(field(options, "digest")));
    Object saltLength = field(options, "saltLength");
    scheme.padding = intOf(field(options, "padding"), RsaPadding.USUAL);
    scheme.saltLength = saltLength == UNDEFINED ? null : intOf(saltLength);
    scheme.isFlat = field(options, "isFlat").equals(true);
    scheme.context = bytesOf(field(options, "context"));
    return scheme;
  }

  @Builtin(name = "sign")
  static Object sign(Realm realm, Object self, Object options, Object data, Object callback) {
    Signatures scheme = schemeOf(options);
    byte[] message = bytesOf(data);
    SecureRandom random = randomOf(realm);
    return Jobs.run(realm, callback, () -> scheme.sign(message, random));
  }

  @Builtin(name = "signHash")
  static Object signHash(Realm realm, Object self, Object options, Object digest) {
    Signatures scheme = schemeOf(options);
    byte[] hash = bytesOf(digest);
    SecureRandom random = randomOf(realm);
    return Jobs.now(realm, () -> scheme.signHash(hash, random));
  }

  /** Takes the options, a message, a signature and a callback. */
  @Builtin(name = "verify")
  static Object verify(Realm realm, Object self, Object[] arguments) {
    Signatures scheme = schemeOf(arguments[0]);
    byte[] message = bytesOf(arguments[1]);
    byte[] signature = bytesOf(arguments[2]);
    return Jobs.run(realm, arg(arguments, 3), () -> scheme.verify(message, signature));
  }

  @Builtin(name = "verifyHash")
  static Object verifyHash(Realm realm, Object self, Object options, Object digest, Object proof) {
    Signatures scheme = schemeOf(options);
    byte[] hash = bytesOf(digest);
    byte[] signature = bytesOf(proof);
    return Jobs.now(realm, () -> scheme.verifyHash(hash, signature));
  }

  /** Takes {@code {operation, key, padding, digest, maskDigest, label}}. */
  @Builtin(name = "applyRsa")
  static Object applyRsa(Realm realm, Object self, Object options, Object data, Object callback) {
    String operation = Strings.flat(field(options, "operation"));
    AsymmetricKey key = keyOf(field(options, "key"));
    int padding = intOf(field(options, "padding"));
    Digest digest = requireNonNullElse(optionalDigestOf(field(options, "digest")), Digest.SHA1);
    Digest mask = requireNonNullElse(optionalDigestOf(field(options, "maskDigest")), digest);
    byte[] label = bytesOf(field(options, "label"));
    byte[] input = bytesOf(data);
    return Jobs.run(
        realm,
        callback,
        () -> {
          RsaEncryption rsa = new RsaEncryption(key, padding, digest, mask, label);
          return switch (operation) {
            case "publicEncrypt" -> rsa.publicEncrypt(input);
            case "publicDecrypt" -> rsa.publicDecrypt(input);
            case "privateEncrypt" -> rsa.privateEncrypt(input);
            default -> rsa.privateDecrypt(input);
          };
        });
  }

  @Builtin(name = "agree")
  static Object agree(Realm realm, Object self, Object ours, Object theirs, Object callback) {
    return Jobs.run(realm, callback, () -> SharedSecrets.agree(keyOf(ours), keyOf(theirs)));
  }

  @Builtin(name = "encapsulate")
  static Object encapsulate(Realm realm, Object self, Object key, Object callback) {
    SecureRandom random = randomOf(realm);
    return Jobs.run(realm, callback, () -> SharedSecrets.encapsulate(keyOf(key), random));
  }

  @Builtin(name = "decapsulate")
  static Object decapsulate(Realm realm, Object self, Object key, Object data, Object callback) {
    byte[] ciphertext = bytesOf(data);
    return Jobs.run(realm, callback, () -> SharedSecrets.decapsulate(keyOf(key), ciphertext));
  }
}
