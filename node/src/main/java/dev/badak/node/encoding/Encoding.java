package dev.badak.node.encoding;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.value.Strings;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HexFormat;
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
    return switch (name.toLowerCase(Locale.ROOT)) {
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
      case BASE64, BASE64URL -> fromBase64(text);
      case HEX -> {
        int end = 0;
        while (end < text.length() && HexFormat.isHexDigit(text.charAt(end))) {
          end++;
        }
        yield HexFormat.of().parseHex(text, 0, end & ~1);
      }
    };
  }

  public String toText(byte[] bytes) {
    String text = decode(bytes);
    if (text.length() > Strings.MAX_LENGTH) {
      throw NodeErrors.error(
          "ERR_STRING_TOO_LONG",
          "Cannot create a string longer than 0x%x characters".formatted(Strings.MAX_LENGTH));
    }
    return text;
  }

  private String decode(byte[] bytes) {
    return switch (this) {
      case UTF8 -> new String(bytes, UTF_8);
      case UTF16LE ->
          ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().toString();
      case LATIN1 -> new String(bytes, ISO_8859_1);
      case ASCII -> {
        byte[] low = new byte[bytes.length];
        for (int i = 0; i < low.length; i++) {
          low[i] = (byte) (bytes[i] & 0x7F);
        }
        yield new String(low, ISO_8859_1);
      }
      case BASE64 -> Base64.getEncoder().encodeToString(bytes);
      case BASE64URL -> Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
      case HEX -> HexFormat.of().formatHex(bytes);
    };
  }

  /** Takes both alphabets, skips other characters, and stops at the padding. */
  private static byte[] fromBase64(String text) {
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
