package dev.badak.node.crypto.der;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_32BE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.crypto.failure.Reason;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An element of DER (X.690), read on demand. Each accessor checks the tag, and malformed data is a
 * {@code CryptoFailure}. The JDK keeps its own reader private, and Bouncy Castle's signed jar takes
 * longer to open than a TLS server takes to start.
 */
public final class Der {
  public static final int BOOLEAN = 0x01;
  public static final int INTEGER = 0x02;
  public static final int BIT_STRING = 0x03;
  public static final int OCTET_STRING = 0x04;
  public static final int NULL = 0x05;
  public static final int OID = 0x06;
  public static final int UTF8_STRING = 0x0c;
  public static final int IA5_STRING = 0x16;
  public static final int UTC_TIME = 0x17;
  public static final int SEQUENCE = 0x30;

  /** Plus a number, the tag {@code [number]} of a primitive element. */
  public static final int IMPLICIT = 0x80;

  /** Plus a number, the tag {@code [number]} of an element that holds others. */
  public static final int EXPLICIT = 0xa0;

  private static final int UNIVERSAL_STRING = 0x1c;
  private static final int BMP_STRING = 0x1e;
  private static final int CONSTRUCTED = 0x20;
  private static final int LONGEST_OID = 128;

  public final int tag;
  private final byte[] source;
  private final int start;
  private final int contentStart;
  private final int end;

  private Der(byte[] source, int start, int limit) {
    require(limit - start >= 2, Reason.NOT_ENOUGH_DATA);
    this.source = source;
    this.start = start;
    tag = source[start] & 0xff;
    int position = start + 2;
    long length = source[start + 1] & 0xff;
    if (length >= 0x80) {
      int count = (int) length - 0x80;
      require(count >= 1 && count <= 4 && count <= limit - position, Reason.NOT_ENOUGH_DATA);
      for (length = 0; count > 0; count--) {
        length = length << 8 | (source[position++] & 0xff);
      }
    }
    require(length <= limit - position, Reason.NOT_ENOUGH_DATA);
    contentStart = position;
    end = position + (int) length;
  }

  /** The first element of the bytes. */
  public static Der parse(byte[] bytes) {
    return new Der(bytes, 0, bytes.length);
  }

  private static void require(boolean condition, Reason otherwise) {
    if (!condition) {
      throw otherwise.failure();
    }
  }

  public byte[] encoded() {
    return Arrays.copyOfRange(source, start, end);
  }

  public byte[] content() {
    return Arrays.copyOfRange(source, contentStart, end);
  }

  private byte[] contentOf(int expected) {
    require(tag == expected, Reason.WRONG_TAG);
    return content();
  }

  public List<Der> children() {
    require((tag & CONSTRUCTED) != 0, Reason.WRONG_TAG);
    List<Der> children = new ArrayList<>();
    for (int at = contentStart; at < end; at = children.getLast().end) {
      children.add(new Der(source, at, end));
    }
    return children;
  }

  public Der get(int index) {
    Der child = optional(index);
    if (child == null) {
      throw Reason.WRONG_TAG.failure();
    }
    return child;
  }

  public @Nullable Der optional(int index) {
    List<Der> children = children();
    return index < children.size() ? children.get(index) : null;
  }

  /** What the child {@code [number]} wraps, if there is one. */
  public @Nullable Der explicit(int number) {
    for (Der child : children()) {
      if (child.tag == EXPLICIT + number) {
        return child.get(0);
      }
    }
    return null;
  }

  public BigInteger integer() {
    require(end > contentStart, Reason.NOT_ENOUGH_DATA);
    return new BigInteger(contentOf(INTEGER));
  }

  /** For the numbers of keys, whose leading zero some programs leave out. */
  public BigInteger natural() {
    return new BigInteger(1, contentOf(INTEGER));
  }

  public int count() {
    require(natural().bitLength() < Integer.SIZE, Reason.BIGNUM_TOO_LONG);
    return natural().intValue();
  }

  public byte[] octets() {
    return contentOf(OCTET_STRING);
  }

  /** Without the count of unused bits. */
  public byte[] bits() {
    require(end > contentStart, Reason.NOT_ENOUGH_DATA);
    return Arrays.copyOfRange(contentOf(BIT_STRING), 1, end - contentStart);
  }

  /** In dotted form. */
  public String oid() {
    return dotted(contentOf(OID));
  }

  public static String dotted(byte[] content) {
    require(content.length <= LONGEST_OID, Reason.WRONG_TAG);
    StringBuilder text = new StringBuilder();
    BigInteger arc = BigInteger.ZERO;
    for (byte piece : content) {
      arc = arc.shiftLeft(7).or(BigInteger.valueOf(piece & 0x7f));
      if (piece >= 0) {
        if (text.isEmpty()) {
          int first = arc.min(BigInteger.valueOf(80)).intValue() / 40;
          text.append(first);
          arc = arc.subtract(BigInteger.valueOf(first * 40L));
        }
        text.append('.').append(arc);
        arc = BigInteger.ZERO;
      }
    }
    return text.toString();
  }

  /** Any of the string types. */
  public String text() {
    return new String(
        content(),
        switch (tag) {
          case UTF8_STRING -> UTF_8;
          case BMP_STRING -> UTF_16BE;
          case UNIVERSAL_STRING -> UTF_32BE;
          default -> ISO_8859_1;
        });
  }
}
