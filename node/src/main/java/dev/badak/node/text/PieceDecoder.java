package dev.badak.node.text;

import dev.badak.node.buffer.ByteRange;
import dev.badak.node.encoding.Encoding;
import dev.badak.runtime.object.JsObject;
import java.util.Arrays;

/** Decodes bytes that come in pieces, holding back those of a character that is not yet whole. */
class PieceDecoder extends JsObject {
  private static final byte[] NOTHING = {};

  final Encoding encoding;
  private byte[] held = NOTHING;

  PieceDecoder(Encoding encoding) {
    super((JsObject) null);
    this.encoding = encoding;
  }

  byte[] held() {
    return held.clone();
  }

  /** How many bytes the character that has begun will take. */
  int awaited() {
    if (held.length == 0) {
      return 0;
    }
    return switch (encoding) {
      case UTF8 -> claimedLength(held[0]);
      case UTF16LE -> held.length < 2 ? 2 : 4;
      default -> 3;
    };
  }

  String write(ByteRange piece) {
    if (held.length == 0) {
      return decode(piece.bytes, piece.start, piece.end);
    }
    byte[] joined = Arrays.copyOf(held, held.length + piece.length());
    System.arraycopy(piece.bytes, piece.start, joined, held.length, piece.length());
    return decode(joined, 0, joined.length);
  }

  String end() {
    String text = encoding.toText(held);
    held = NOTHING;
    return text;
  }

  private String decode(byte[] bytes, int start, int end) {
    int whole = end - unfinished(bytes, start, end);
    String text = encoding.toText(bytes, start, whole - start);
    held = whole == end ? NOTHING : Arrays.copyOfRange(bytes, whole, end);
    return text;
  }

  /** How many bytes at the end wait for the next piece. */
  int unfinished(byte[] bytes, int start, int end) {
    int length = end - start;
    return switch (encoding) {
      case UTF8 -> {
        int count = 1;
        while (count < Math.min(3, length) && (bytes[end - count] & 0xC0) == 0x80) {
          count++;
        }
        yield length > 0 && claimedLength(bytes[end - count]) > count ? count : 0;
      }
      case UTF16LE -> {
        int odd = length % 2;
        boolean mayHoldUnit = odd == 0 ? length > 0 : length == 3 && held.length > 1;
        yield mayHoldUnit && (bytes[end - odd - 1] & 0xFC) == 0xD8 ? odd + 2 : odd;
      }
      case BASE64, BASE64URL -> length % 3;
      default -> 0;
    };
  }

  /** By its leading ones alone, whether or not any character starts so. */
  private static int claimedLength(byte lead) {
    int ones = Integer.numberOfLeadingZeros(~lead & 0xFF) - 24;
    return ones <= 4 ? ones : 0;
  }
}
