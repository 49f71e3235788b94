package dev.badak.node.url;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * https://url.spec.whatwg.org/#concept-basic-url-parser
 *
 * <p>The standard walks the text one character at a time. This cuts it into its parts first, which
 * comes to the same because no earlier part can hold a later one's delimiter.
 */
final class UrlParser {
  private UrlParser() {}

  static @Nullable Url parse(String input, @Nullable Url given) {
    Url url = new Url();
    String text = withoutBreaks(input.trim());
    int hash = text.indexOf('#');
    int end = hash < 0 ? text.length() : hash;
    int question = text.indexOf('?', 0, end);
    int colon = endOfScheme(text);
    if (colon >= 0) {
      url.scheme = text.substring(0, colon).toLowerCase(Locale.ROOT);
    } else if (given == null || (given.isOpaque && hash != 0)) {
      return null;
    } else {
      url.scheme = given.scheme;
    }
    Url base =
        given != null && (colon < 0 || (url.isSpecial() && url.scheme.equals(given.scheme)))
            ? given
            : null;
    url.setQuery(question < 0 ? null : text.substring(question + 1, end));
    url.fragment = hash < 0 ? null : Escaping.FRAGMENT.encode(text.substring(hash + 1));
    String rest = url.withSlashes(text.substring(colon + 1, question < 0 ? end : question));
    return readLocation(url, rest, base) ? url : null;
  }

  static String withoutBreaks(String text) {
    return text.replace("\t", "").replace("\n", "").replace("\r", "");
  }

  /** The index of the colon, or -1. */
  static int endOfScheme(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Url.isLetter(c) && (i == 0 || "0123456789+-.".indexOf(c) < 0)) {
        return c == ':' && i > 0 ? i : -1;
      }
    }
    return -1;
  }

  private static boolean readLocation(Url url, String rest, @Nullable Url base) {
    if (url.isFile() && rest.startsWith("//") && !startsWithDrive(rest, 2)) {
      int end = endOfAuthority(rest, 2);
      readPath(url, rest.substring(end));
      return url.setHost(rest.substring(2, end));
    } else if (url.isFile() && (base == null || rest.startsWith("//"))) {
      url.host = "";
      readPath(url, rest.startsWith("//") ? rest.substring(1) : rest);
    } else if (rest.startsWith("//") || (base == null && url.isSpecial())) {
      int start = url.isSpecial() ? 0 : 2;
      while (url.isSpecial() && rest.startsWith("/", start)) {
        start++;
      }
      int end = endOfAuthority(rest, start);
      readPath(url, rest.substring(end));
      return readAuthority(url, rest.substring(start, end));
    } else if (base != null) {
      readRelative(url, rest, base);
    } else if (rest.startsWith("/")) {
      readPath(url, rest);
    } else {
      url.isOpaque = true;
      // A space at the end would be lost if the query and the fragment were taken away.
      url.path =
          Escaping.CONTROLS.encode(
              rest.endsWith(" ") ? rest.substring(0, rest.length() - 1) + "%20" : rest);
    }
    return true;
  }

  private static void readRelative(Url url, String rest, Url base) {
    url.username = base.username;
    url.password = base.password;
    url.host = base.host;
    url.port = base.port;
    if (rest.isEmpty()) {
      url.path = base.path;
      url.isOpaque = base.isOpaque;
      url.query = url.query == null ? base.query : url.query;
    } else if (rest.startsWith("/")) {
      if (url.isFile() && !startsWithDrive(rest, 1) && startsWithDrive(base.path, 1)) {
        url.path = base.path.substring(0, 3);
      }
      url.appendSegments(rest.substring(1));
    } else {
      StringBuilder directory = new StringBuilder(base.path);
      url.dropLastSegment(directory);
      url.path = url.isFile() && startsWithDrive(rest, 0) ? "" : directory.toString();
      url.appendSegments(rest);
    }
  }

  static void readPath(Url url, String text) {
    url.path = "";
    if (!text.isEmpty() || url.isSpecial()) {
      url.appendSegments(text.startsWith("/") ? text.substring(1) : text);
    }
  }

  private static boolean readAuthority(Url url, String authority) {
    int at = authority.lastIndexOf('@');
    if (at >= 0) {
      int colon = authority.indexOf(':', 0, at);
      url.username = Escaping.USER.encode(authority.substring(0, colon < 0 ? at : colon));
      url.password = colon < 0 ? "" : Escaping.USER.encode(authority.substring(colon + 1, at));
    }
    String place = authority.substring(at + 1);
    int colon = portColon(place);
    String name = colon < 0 ? place : place.substring(0, colon);
    return (!name.isEmpty() || authority.isEmpty())
        && url.setHost(name)
        && (colon < 0 || url.setPort(place.substring(colon + 1)));
  }

  /** The first colon outside the brackets of an IPv6 address, or -1. */
  static int portColon(String place) {
    return place.indexOf(':', place.startsWith("[") ? Math.max(0, place.indexOf(']')) : 0);
  }

  private static int endOfAuthority(String rest, int start) {
    int slash = rest.indexOf('/', start);
    return slash < 0 ? rest.length() : slash;
  }

  private static boolean startsWithDrive(String text, int start) {
    return start <= text.length()
        && Url.isDrive(text.substring(start, endOfAuthority(text, start)));
  }
}
