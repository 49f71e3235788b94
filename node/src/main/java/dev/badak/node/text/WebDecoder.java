package dev.badak.node.text;

import dev.badak.node.buffer.ByteRange;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.jspecify.annotations.Nullable;

/** The state of a {@code TextDecoder} (https://encoding.spec.whatwg.org/#interface-textdecoder). */
final class WebDecoder extends JsObject {
  private final String name;
  private final boolean isFatal;
  private final boolean dropsMark;

  /** UTF-8 is decoded apart from the JDK's charsets, which count its errors in another way. */
  private final PieceDecoder pieces =
      new PieceDecoder(Encoding.UTF8) {
        // The web reports an error as soon as it is certain.
        @Override
        int unfinished(byte[] bytes, int start, int end) {
          return Utf8.unfinished(bytes, start, end);
        }
      };

  private final char @Nullable [] characters;
  private final @Nullable CharsetDecoder decoder;
  private ByteBuffer held = ByteBuffer.allocate(0);
  private boolean hasBegun;

  WebDecoder(String name, boolean isFatal, boolean keepsMark) {
    super((JsObject) null);
    this.name = name;
    this.isFatal = isFatal;
    this.dropsMark = !keepsMark && name.startsWith("utf-");
    this.characters = WebEncodings.singleByteTable(name);
    this.decoder =
        name.equals("utf-8") || characters != null ? null : WebEncodings.charset(name).newDecoder();
  }

  String decode(ByteRange piece, boolean isLast) {
    String text;
    if (characters != null) {
      text = lookUp(characters, piece);
    } else {
      text = decoder == null ? decodeUtf8(piece, isLast) : convert(decoder, piece, isLast);
    }
    boolean isFirst = !hasBegun;
    hasBegun = !isLast && (hasBegun || !text.isEmpty());
    return isFirst && dropsMark && text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  private String lookUp(char[] table, ByteRange piece) {
    char[] text = new char[piece.length()];
    for (int i = 0; i < text.length; i++) {
      text[i] = table[piece.bytes[piece.start + i] & 0xFF];
      if (isFatal && text[i] == Utf8.REPLACEMENT) {
        throw invalid();
      }
    }
    return new String(text);
  }

  private String decodeUtf8(ByteRange piece, boolean isLast) {
    ByteBuffer checked = isFatal ? join(ByteBuffer.wrap(pieces.held()), piece) : null;
    String text = pieces.write(piece);
    text = isLast ? text + pieces.end() : text;
    if (checked != null
        && !Utf8.isValid(checked.array(), 0, checked.limit() - pieces.held().length)) {
      pieces.end();
      throw invalid();
    }
    return text;
  }

  private String convert(CharsetDecoder converter, ByteRange piece, boolean isLast) {
    ByteBuffer input = join(held, piece);
    CharBuffer text = CharBuffer.allocate(2 * input.remaining() + 2);
    for (CoderResult result = converter.decode(input, text, isLast);
        result.isError();
        result = converter.decode(input, text, isLast)) {
      if (isFatal) {
        converter.reset();
        held = ByteBuffer.allocate(0);
        throw invalid();
      }
      text.put(Utf8.REPLACEMENT);
      input.position(input.position() + skipped(input, result.length()));
    }
    if (isLast) {
      converter.reset();
    }
    held = input;
    return text.flip().toString();
  }

  /** What follows a bad lead is read again, so that an error never swallows a good character. */
  private int skipped(ByteBuffer input, int bad) {
    if (name.startsWith("utf-16")) {
      return bad == 4 ? 2 : bad;
    }
    return bad > 1 && input.get(input.position() + 1) >= 0 ? 1 : bad;
  }

  private static ByteBuffer join(ByteBuffer first, ByteRange piece) {
    ByteBuffer joined = ByteBuffer.allocate(first.remaining() + piece.length());
    return joined.put(first).put(piece.bytes, piece.start, piece.length()).flip();
  }

  private JsException invalid() {
    hasBegun = false;
    return NodeErrors.typeError(
        "ERR_ENCODING_INVALID_ENCODED_DATA", "The encoded data was not valid for encoding " + name);
  }
}
