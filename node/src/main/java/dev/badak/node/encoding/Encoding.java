package dev.badak.node.encoding;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.value.Strings;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The encodings of {@code Buffer}. None rejects its input: each keeps what it can make out. */
public enum Encoding {
  UTF8,
  UTF16LE,
  LATIN1,
  ASCII,
  BASE64,
  BASE64URL,
  HEX;

  public static @Nullable Encoding named(String name) {
    return switch (Strings.lowerEach(name)) {
      case "utf8", "utf-8" -> UTF8;
      case "utf16le", "utf-16le", "ucs2", "ucs-2" -> UTF16LE;
      case "latin1", "binary" -> LATIN1;
      case "ascii" -> ASCII;
      case "base64" -> BASE64;
      case "base64url" -> BASE64URL;
      case "hex" -> HEX;
      default -> null;
    };
  }

  /** The encoding that an argument names; UTF-8 if it is left out. */
  public static Encoding of(Object name) {
    Encoding encoding = name == UNDEFINED ? UTF8 : named(Conversions.toText(name));
    if (encoding == null) {
      throw NodeErrors.typeError(
          "ERR_UNKNOWN_ENCODING", "Unknown encoding: " + Conversions.toText(name));
    }
    return encoding;
  }

  public byte[] toBytes(String text) {
    return switch (this) {
      case UTF8 -> Utf8.encode(text);
      case UTF16LE -> {
        byte[] bytes = new byte[2 * text.length()];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().put(text);
        yield bytes;
      }
      case LATIN1, ASCII -> {
        byte[] bytes = new byte[text.length()];
        for (int i = 0; i < bytes.length; i++) {
          bytes[i] = (byte) text.charAt(i);
        }
        yield bytes;
      }
      case BASE64 -> fromBase64(text, Base64.getDecoder());
      case BASE64URL -> fromBase64(text, Base64.getUrlDecoder());
      case HEX -> Hex.toBytes(text);
    };
  }

  /** For base64 and hex this trusts the text to be well formed. */
  public long byteLength(String text) {
    long length = text.length();
    return switch (this) {
      case UTF8 -> Utf8.byteLength(text);
      case UTF16LE -> 2 * length;
      case LATIN1, ASCII -> length;
      case BASE64, BASE64URL ->
          (length - (text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0)) * 3 / 4;
      case HEX -> length / 2;
    };
  }

  /** How many of an encoded text's bytes fit in the room without cutting a character. */
  public int wholeCharacters(byte[] bytes, int room) {
    if (bytes.length <= room) {
      return bytes.length;
    }
    return this == UTF8
        ? room - Utf8.unfinished(bytes, 0, room)
        : this == UTF16LE ? room & ~1 : room;
  }

  /** Whether this writes bytes as text, and not text as bytes. */
  public boolean spellsBytes() {
    return this == BASE64 || this == BASE64URL || this == HEX;
  }

  public String toText(byte[] bytes) {
    return toText(bytes, 0, bytes.length);
  }

  public String toText(byte[] bytes, int start, int count) {
    if (count > Strings.MAX_LENGTH / 2 && textLength(bytes, start, count) > Strings.MAX_LENGTH) {
      throw NodeErrors.error(
          "ERR_STRING_TOO_LONG",
          "Cannot create a string longer than 0x%x characters".formatted(Strings.MAX_LENGTH));
    }
    int end = start + count;
    return switch (this) {
      case UTF8 -> Utf8.decode(bytes, start, end);
      case UTF16LE ->
          ByteBuffer.wrap(bytes, start, count)
              .order(ByteOrder.LITTLE_ENDIAN)
              .asCharBuffer()
              .toString();
      case LATIN1 -> new String(bytes, start, count, ISO_8859_1);
      case ASCII -> {
        byte[] low = new byte[count];
        for (int i = 0; i < count; i++) {
          low[i] = (byte) (bytes[start + i] & 0x7F);
        }
        yield new String(low, ISO_8859_1);
      }
      case BASE64, BASE64URL -> {
        Base64.Encoder encoder =
            this == BASE64 ? Base64.getEncoder() : Base64.getUrlEncoder().withoutPadding();
        yield encoder.encodeToString(
            count == bytes.length ? bytes : Arrays.copyOfRange(bytes, start, end));
      }
      case HEX -> Hex.toText(bytes, start, count);
    };
  }

  private long textLength(byte[] bytes, int start, int count) {
    return switch (this) {
      case UTF8 -> Utf8.countUnits(bytes, start, start + count);
      case UTF16LE -> count / 2;
      case LATIN1, ASCII -> count;
      case BASE64, BASE64URL -> (count + 2L) / 3 * 4;
      case HEX -> 2L * count;
    };
  }

  /** The name by which scripts know it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static byte[] fromBase64(String text, Base64.Decoder strict) {
    try {
      return strict.decode(text);
    } catch (IllegalArgumentException untidy) {
      return fromUntidyBase64(text);
    }
  }

  /** Takes both alphabets, skips other characters, and stops at the padding. */
  private static byte[] fromUntidyBase64(String text) {
    StringBuilder digits = new StringBuilder(text.length());
    for (int i = 0; i < text.length() && text.charAt(i) != '='; i++) {
      char c = text.charAt(i);
      if (c == '+' || c == '-') {
        digits.append('+');
      } else if (c == '/' || c == '_') {
        digits.append('/');
      } else if (c < 0x80 && Character.isLetterOrDigit(c)) {
        digits.append(c);
      }
    }
    digits.setLength(digits.length() - (digits.length() % 4 == 1 ? 1 : 0));
    return Base64.getDecoder().decode(digits.toString());
  }
}
