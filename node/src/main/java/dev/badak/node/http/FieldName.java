package dev.badak.node.http;

import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Strings;
import java.util.Set;

/** The name of a header or trailer in one spelling, with all that follows from it. */
final class FieldName {
  /** The names that mean something to the protocol, or to how repeated fields combine. */
  enum Role {
    CONNECTION,
    CONTENT_LENGTH,
    COOKIE,
    DATE,
    EXPECT,
    HOST,
    KEEP_ALIVE,
    PROXY_CONNECTION,
    SET_COOKIE,
    TRAILER,
    TRANSFER_ENCODING,
    UPGRADE,
    OTHER
  }

  private static final Set<String> SINGLE_VALUED =
      Set.of(
          """
          age authorization content-length content-type etag expires from host if-modified-since
          if-unmodified-since last-modified location max-forwards proxy-authorization referer
          retry-after server user-agent\
          """
              .replace('\n', ' ')
              .split(" "));

  final String text;
  final String lowerCase;

  /** The property key of {@link #lowerCase}. */
  final Object key;

  final Role role;
  final boolean isToken;
  final boolean isSingleValued;

  FieldName(String text) {
    this.text = text;
    // Interned, it is the very string that a script's literal is, and compares at once.
    this.lowerCase = Strings.lowerEach(text).intern();
    this.key = Keys.of(lowerCase);
    this.role = roleOf(lowerCase);
    this.isToken = !text.isEmpty() && Alphabet.TOKEN.spells(text);
    this.isSingleValued = SINGLE_VALUED.contains(lowerCase);
  }

  private static Role roleOf(String lowerCase) {
    return switch (lowerCase) {
      case "connection" -> Role.CONNECTION;
      case "content-length" -> Role.CONTENT_LENGTH;
      case "cookie" -> Role.COOKIE;
      case "date" -> Role.DATE;
      case "expect" -> Role.EXPECT;
      case "host" -> Role.HOST;
      case "keep-alive" -> Role.KEEP_ALIVE;
      case "proxy-connection" -> Role.PROXY_CONNECTION;
      case "set-cookie" -> Role.SET_COOKIE;
      case "trailer" -> Role.TRAILER;
      case "transfer-encoding" -> Role.TRANSFER_ENCODING;
      case "upgrade" -> Role.UPGRADE;
      default -> Role.OTHER;
    };
  }
}
