package dev.badak.node.crypto.cipher;

import java.util.Locale;

/** The ways of applying a cipher to a message. */
public enum Mode {
  ECB,
  CBC,
  CBC_CTS,
  CFB,
  CFB1,
  CFB8,
  OFB,
  CTR,
  XTS,
  WRAP,
  WRAP_PAD,
  STREAM,
  GCM,
  CCM,
  OCB,
  SIV,
  GCM_SIV,
  POLY1305;

  /** What {@code getCipherInfo} calls it. */
  public String label() {
    return switch (this) {
      case CBC_CTS -> "cbc";
      case CFB1, CFB8 -> "cfb";
      case WRAP_PAD -> "wrap";
      case POLY1305 -> "stream";
      default -> name().toLowerCase(Locale.ROOT).replace('_', '-');
    };
  }

  /** Always false for a mode that does not authenticate. */
  boolean acceptsTag(int length) {
    return switch (this) {
      case GCM -> length == 4 || length == 8 || (length >= 12 && length <= 16);
      case CCM -> length >= 4 && length <= 16 && length % 2 == 0;
      case OCB, POLY1305 -> length >= 1 && length <= 16;
      case SIV, GCM_SIV -> length == 16;
      default -> false;
    };
  }

  boolean authenticates() {
    return acceptsTag(16);
  }
}
