package dev.badak.node.url;

import org.jspecify.annotations.Nullable;

/** A parsed URL. Each part is kept as it is written out, already percent-encoded. */
public final class Url {
  static final int NO_PORT = -1;

  String scheme = "";
  String username = "";
  String password = "";
  @Nullable String host;
  int port = NO_PORT;

  /** A slash before each segment, unless the path is opaque, as in {@code mailto:a@b}. */
  String path = "";

  boolean isOpaque;
  @Nullable String query;
  @Nullable String fragment;

  Url() {}

  /** Null if the text is no valid URL. */
  public static @Nullable Url parse(String text, @Nullable Url base) {
    return UrlParser.parse(text, base);
  }

  /** Without the colon. */
  public String scheme() {
    return scheme;
  }

  public String hostname() {
    return host == null ? "" : host;
  }

  public String pathname() {
    return path;
  }

  /** With its question mark, or empty. */
  public String search() {
    return query == null || query.isEmpty() ? "" : "?" + query;
  }

  public String hash() {
    return fragment == null || fragment.isEmpty() ? "" : "#" + fragment;
  }

  public String href() {
    StringBuilder text = new StringBuilder(scheme).append(':');
    if (host != null) {
      text.append("//");
      if (hasCredentials()) {
        text.append(username).append(password.isEmpty() ? "" : ":").append(password).append('@');
      }
      text.append(hostAndPort());
    } else if (path.startsWith("//")) {
      // Or else the path would read as a host.
      text.append("/.");
    }
    text.append(path);
    if (query != null) {
      text.append('?').append(query);
    }
    if (fragment != null) {
      text.append('#').append(fragment);
    }
    return text.toString();
  }

  @Override
  public String toString() {
    return href();
  }

  String hostAndPort() {
    return port == NO_PORT ? hostname() : hostname() + ":" + port;
  }

  String origin() {
    if (scheme.equals("blob")) {
      Url inner = parse(path, null);
      return inner != null && (inner.scheme.equals("http") || inner.scheme.equals("https"))
          ? inner.origin()
          : "null";
    }
    return usualPort() == NO_PORT ? "null" : scheme + "://" + hostAndPort();
  }

  boolean hasCredentials() {
    return !username.isEmpty() || !password.isEmpty();
  }

  boolean isFile() {
    return scheme.equals("file");
  }

  boolean isSpecial() {
    return isFile() || usualPort() != NO_PORT;
  }

  int usualPort() {
    return switch (scheme) {
      case "http", "ws" -> 80;
      case "https", "wss" -> 443;
      case "ftp" -> 21;
      default -> NO_PORT;
    };
  }

  /** False if the digits are not a port. */
  boolean setPort(String digits) {
    int number = 0;
    for (int i = 0; i < digits.length(); i++) {
      number = 10 * number + (digits.charAt(i) - '0');
      if (digits.charAt(i) < '0' || digits.charAt(i) > '9' || number > 0xFFFF) {
        return false;
      }
    }
    port = digits.isEmpty() || number == usualPort() ? NO_PORT : number;
    return true;
  }

  /** False if the text is not a host. */
  boolean setHost(String text) {
    String parsed = isFile() && text.isEmpty() ? "" : Hosts.parse(text, isSpecial());
    if (parsed != null) {
      host = isFile() && parsed.equals("localhost") ? "" : parsed;
    }
    return parsed != null;
  }

  void setQuery(@Nullable String text) {
    query =
        text == null ? null : (isSpecial() ? Escaping.SPECIAL_QUERY : Escaping.QUERY).encode(text);
  }

  /** In a special URL a backslash is a slash. */
  String withSlashes(String text) {
    return isSpecial() ? text.replace('\\', '/') : text;
  }

  /** Adds segments to the path, and follows those that are dots. */
  void appendSegments(String relative) {
    StringBuilder built = new StringBuilder(path);
    String[] segments = Escaping.PATH.encode(relative).split("/", -1);
    for (int i = 0; i < segments.length; i++) {
      String segment = segments[i];
      String dots = segment.length() > 6 ? "" : segment.replace("%2e", ".").replace("%2E", ".");
      if (dots.equals("..")) {
        dropLastSegment(built);
      }
      if (dots.equals(".") || dots.equals("..")) {
        built.append(i == segments.length - 1 ? "/" : "");
      } else if (isFile() && built.isEmpty() && isDrive(segment)) {
        built.append('/').append(segment.charAt(0)).append(':');
      } else {
        built.append('/').append(segment);
      }
    }
    path = built.toString();
  }

  /** A file's drive is never dropped. */
  void dropLastSegment(StringBuilder segments) {
    if (!(isFile() && segments.length() == 3 && isDrive(segments.substring(1)))) {
      segments.setLength(Math.max(0, segments.lastIndexOf("/")));
    }
  }

  static boolean isDrive(String text) {
    return text.length() == 2 && isLetter(text.charAt(0)) && ":|".indexOf(text.charAt(1)) >= 0;
  }

  static boolean isLetter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }
}
