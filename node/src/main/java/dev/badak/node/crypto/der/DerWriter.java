package dev.badak.node.crypto.der;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;

/** Builds DER from the inside out: each function takes and gives encoded bytes. */
public final class DerWriter {
  private DerWriter() {}

  public static byte[] element(int tag, byte[]... pieces) {
    byte[] content = Octets.join(pieces);
    if (content.length < 0x80) {
      return Octets.join(new byte[] {(byte) tag, (byte) content.length}, content);
    }
    byte[] length = Octets.of(BigInteger.valueOf(content.length));
    return Octets.join(new byte[] {(byte) tag, (byte) (0x80 + length.length)}, length, content);
  }

  public static byte[] sequence(byte[]... elements) {
    return element(Der.SEQUENCE, elements);
  }

  public static byte[] explicit(int number, byte[] element) {
    return element(Der.EXPLICIT + number, element);
  }

  public static byte[] integer(BigInteger value) {
    return element(Der.INTEGER, value.toByteArray());
  }

  public static byte[] integer(int value) {
    return integer(BigInteger.valueOf(value));
  }

  /** A sequence of them. */
  public static byte[] integers(BigInteger... values) {
    byte[][] elements = new byte[values.length][];
    for (int i = 0; i < values.length; i++) {
      elements[i] = integer(values[i]);
    }
    return sequence(elements);
  }

  public static byte[] octets(byte[] bytes) {
    return element(Der.OCTET_STRING, bytes);
  }

  public static byte[] bits(byte[] bytes) {
    return element(Der.BIT_STRING, new byte[1], bytes);
  }

  /** An AlgorithmIdentifier whose parameters are NULL. */
  public static byte[] plainAlgorithm(String oid) {
    return sequence(oid(oid), element(Der.NULL));
  }

  public static byte[] oid(String dotted) {
    String[] arcs = dotted.split("\\.", -1);
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    for (int i = 1; i < arcs.length; i++) {
      int arc = Integer.parseInt(arcs[i]) + (i == 1 ? 40 * Integer.parseInt(arcs[0]) : 0);
      for (int shift = 28; shift > 0; shift -= 7) {
        if (arc >>> shift != 0) {
          content.write(arc >>> shift | 0x80);
        }
      }
      content.write(arc & 0x7f);
    }
    return element(Der.OID, content.toByteArray());
  }
}
