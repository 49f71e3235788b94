package dev.badak.node.crypto.failure;

import dev.badak.runtime.object.Intrinsic;
import java.util.Locale;

/** The failures that Node reports with OpenSSL's numbers and names, which programs match. */
public enum Reason {
  BAD_DECRYPT(0x1C800064),
  WRONG_FINAL_BLOCK_LENGTH(0x1C80006B),
  INVALID_DIGEST(0x1C80007A),
  INVALID_SALT_LENGTH(0x1C800070),
  XTS_DUPLICATED_KEYS(0x1C800095),
  FAILED_DURING_DERIVATION(0x1C8000A4),
  ILLEGAL_OR_UNSUPPORTED_PADDING_MODE(0x1C8000A5),
  KEY_SIZE_TOO_SMALL(0x1C8000AB),
  PSS_SALTLEN_TOO_SMALL(0x1C8000AC),
  DIGEST_NOT_ALLOWED(0x1C8000AE),
  MISMATCHING_DOMAIN_PARAMETERS(0x1C8000CB),
  BIGNUM_TOO_LONG(0x01800072),
  BITS_TOO_SMALL(0x01800076),
  DATA_GREATER_THAN_MOD_LEN(0x0200006C),
  DATA_TOO_LARGE_FOR_KEY_SIZE(0x0200006E),
  DIGEST_TOO_BIG_FOR_RSA_KEY(0x02000070),
  OAEP_DECODING_ERROR(0x02000079),
  DATA_TOO_SMALL_FOR_KEY_SIZE(0x0200007A),
  DATA_TOO_LARGE_FOR_MODULUS(0x02000084),
  INVALID_PADDING(0x0200008A),
  PUB_EXPONENT_OUT_OF_RANGE(0x020000B2),
  MODULUS_TOO_LARGE(0x02800067),
  BAD_GENERATOR(0x02800072),
  MODULUS_TOO_SMALL(0x0280007E),
  OPERATION_NOT_SUPPORTED_FOR_THIS_KEYTYPE(0x03000096),
  NO_START_LINE(0x0480006C),
  BAD_BASE64_DECODE(0x04800064),
  KEY_VALUES_MISMATCH(0x05800074),
  WRONG_TAG(0x068000A8),
  NOT_ENOUGH_DATA(0x0680008E),
  INTERRUPTED_OR_CANCELLED(0x07880109),
  MAC_VERIFY_FAILURE(0x11800071),
  UNSUPPORTED(0x1E08010C);

  private static final int LIBRARY_SHIFT = 23;

  private final int number;

  Reason(int number) {
    this.number = number;
  }

  public CryptoFailure failure() {
    return new CryptoFailure(
        Intrinsic.ERROR_PROTOTYPE,
        "ERR_OSSL_" + origin().prefix + name(),
        "error:%08X:%s::%s".formatted(number, library(), text()),
        this);
  }

  String text() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  String library() {
    return origin().name + " routines";
  }

  private Origin origin() {
    return switch (number >>> LIBRARY_SHIFT) {
      case 3 -> new Origin("bignum", "BN_");
      case 4 -> new Origin("rsa", "RSA_");
      case 5 -> new Origin("Diffie-Hellman", "DH_");
      case 6 -> new Origin("digital envelope", "EVP_");
      case 9 -> new Origin("PEM", "PEM_");
      case 11 -> new Origin("x509 certificate", "X509_");
      case 13 -> new Origin("asn1 encoding", "ASN1_");
      case 15 -> new Origin("common libcrypto", "CRYPTO_");
      case 35 -> new Origin("PKCS12", "PKCS12_");
      case 60 -> new Origin("DECODER", "");
      default -> new Origin("Provider", "");
    };
  }

  private record Origin(String name, String prefix) {}
}
