package dev.badak.node.crypto;

import static dev.badak.node.crypto.Operands.field;
import static dev.badak.node.crypto.Operands.intOf;
import static dev.badak.node.crypto.Operands.naturalOf;
import static dev.badak.node.crypto.Operands.randomOf;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.crypto.der.Octets;
import dev.badak.node.crypto.failure.Reason;
import dev.badak.node.crypto.key.GroupKey;
import dev.badak.node.crypto.key.GroupKey.Group;
import dev.badak.node.crypto.key.ModpGroups;
import dev.badak.node.crypto.key.Primes;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.math.BigInteger;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** Primes, and the arithmetic of the DiffieHellman class. Numbers come as bytes or as BigInts. */
final class PrimeBinding {
  /** OpenSSL's limit. */
  private static final int MOST_BITS = Integer.MAX_VALUE / 4 / Long.SIZE * Long.SIZE;

  private static final int NOT_PRIME = 1;
  private static final int NOT_SAFE_PRIME = 2;
  private static final int UNSUITABLE_GENERATOR = 8;

  private PrimeBinding() {}

  /** Takes {@code {bits, safe, add, rem, bigint}}. */
  @Builtin(name = "generatePrime")
  static Object generatePrime(Realm realm, Object self, Object options, Object callback) {
    int bits = intOf(field(options, "bits"));
    boolean isSafe = field(options, "safe").equals(true);
    boolean asBigInt = field(options, "bigint").equals(true);
    BigInteger step = optionalOf(field(options, "add"));
    BigInteger remainder = optionalOf(field(options, "rem"));
    if (step != null && (step.bitLength() > bits || step.signum() == 0)) {
      throw NodeErrors.rangeError("ERR_OUT_OF_RANGE", "invalid options.add");
    } else if (step != null && remainder != null && remainder.compareTo(step) >= 0) {
      throw NodeErrors.rangeError("ERR_OUT_OF_RANGE", "invalid options.rem");
    }
    SecureRandom random = randomOf(realm);
    return Jobs.run(
        realm,
        callback,
        () -> {
          BigInteger prime = Primes.generate(bits, isSafe, step, remainder, random);
          return asBigInt ? prime : Octets.of(prime);
        });
  }

  private static @Nullable BigInteger optionalOf(Object value) {
    return value == UNDEFINED ? null : naturalOf(value);
  }

  /** Each check of Miller and Rabin's is worth two bits of certainty. */
  @Builtin(name = "checkPrime")
  static Object checkPrime(Realm realm, Object self, Object value, Object checks, Object callback) {
    BigInteger candidate = naturalOf(value);
    if (candidate.bitLength() > MOST_BITS) {
      throw Reason.BIGNUM_TOO_LONG.failure().toJs();
    }
    int certainty = Math.clamp(2L * intOf(checks), Primes.CERTAINTY, Integer.MAX_VALUE);
    return Jobs.run(realm, callback, () -> candidate.isProbablePrime(certainty));
  }

  @Builtin(name = "groupPrime")
  static Object groupPrime(Realm realm, Object self, Object name) {
    String text = Strings.flat(name);
    return Jobs.now(realm, () -> Octets.of(ModpGroups.prime(text)));
  }

  @Builtin(name = "newGroupPrime")
  static Object newGroupPrime(Realm realm, Object self, Object bits, Object generator) {
    SecureRandom random = randomOf(realm);
    return Jobs.now(realm, () -> Octets.of(Group.forDh(intOf(bits), intOf(generator), random).p()));
  }

  /** From here on, a group is {@code {prime, generator}}. */
  private static Group groupOf(Object group) {
    return new Group(naturalOf(field(group, "prime")), null, naturalOf(field(group, "generator")));
  }

  /** The flags of {@code verifyError}. */
  @Builtin(name = "checkGroup")
  static int checkGroup(Realm realm, Object self, Object numbers) {
    Group group = groupOf(numbers);
    BigInteger p = group.p();
    int flags = group.g().compareTo(p.subtract(BigInteger.ONE)) >= 0 ? UNSUITABLE_GENERATOR : 0;
    if (ModpGroups.includes(p)) {
      return flags;
    } else if (!p.testBit(0) || !p.isProbablePrime(Primes.CERTAINTY)) {
      return flags | NOT_PRIME;
    }
    return p.shiftRight(1).isProbablePrime(Primes.CERTAINTY) ? flags : flags | NOT_SAFE_PRIME;
  }

  @Builtin(name = "newGroupSecret")
  static Object newGroupSecret(Realm realm, Object self, Object numbers) {
    Group group = groupOf(numbers);
    SecureRandom random = randomOf(realm);
    return Jobs.now(realm, () -> Octets.of(group.newSecret(random)));
  }

  @Builtin(name = "publicInGroup")
  static Object publicInGroup(Realm realm, Object self, Object numbers, Object secret) {
    Group group = groupOf(numbers);
    BigInteger x = naturalOf(secret);
    return Jobs.now(
        realm, () -> Octets.of(GroupKey.of(group, x, true).y, Octets.sizeOf(group.p())));
  }

  @Builtin(name = "agreeInGroup")
  static Object agreeInGroup(Realm realm, Object self, Object numbers, Object ours, Object theirs) {
    Group group = groupOf(numbers);
    BigInteger x = naturalOf(ours);
    BigInteger y = naturalOf(theirs);
    return Jobs.now(realm, () -> Octets.of(group.agree(x, y), Octets.sizeOf(group.p())));
  }
}
