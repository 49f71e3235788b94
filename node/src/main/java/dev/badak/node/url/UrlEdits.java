package dev.badak.node.url;

import dev.badak.runtime.value.NumberText;
import java.util.Locale;

/** The setters of {@code URL}. A value that does not suit the URL leaves it as it was. */
final class UrlEdits {
  private UrlEdits() {}

  static void set(Url url, String part, String value) {
    String text = UrlParser.withoutBreaks(value);
    boolean hasServer = !url.hostname().isEmpty() && !url.isFile();
    switch (part) {
      case "protocol" -> setScheme(url, text + ":");
      case "username" -> url.username = hasServer ? Escaping.USER.encode(value) : "";
      case "password" -> url.password = hasServer ? Escaping.USER.encode(value) : "";
      case "host", "hostname" -> setHost(url, url.withSlashes(text), part.equals("host"));
      case "port" -> {
        if (hasServer && value.isEmpty()) {
          url.port = Url.NO_PORT;
        } else if (hasServer) {
          setPort(url, text);
        }
      }
      case "pathname" -> {
        if (!url.isOpaque) {
          UrlParser.readPath(url, text.isEmpty() && url.host == null ? "/" : url.withSlashes(text));
        }
      }
      case "search" -> url.setQuery(value.isEmpty() ? null : after("?", value));
      default ->
          url.fragment = value.isEmpty() ? null : Escaping.FRAGMENT.encode(after("#", value));
    }
  }

  private static String after(String mark, String value) {
    return UrlParser.withoutBreaks(value.startsWith(mark) ? value.substring(1) : value);
  }

  private static void setScheme(Url url, String text) {
    Url wanted = new Url();
    wanted.scheme =
        text.substring(0, Math.max(0, UrlParser.endOfScheme(text))).toLowerCase(Locale.ROOT);
    if (!wanted.scheme.isEmpty()
        && wanted.isSpecial() == url.isSpecial()
        && !(wanted.isFile() && (url.hasCredentials() || url.port != Url.NO_PORT))
        && !(url.isFile() && url.hostname().isEmpty())) {
      url.scheme = wanted.scheme;
      url.port = url.port == url.usualPort() ? Url.NO_PORT : url.port;
    }
  }

  private static void setHost(Url url, String text, boolean takesPort) {
    String place = text.split("[/?#]", -1)[0];
    int colon = url.isFile() ? -1 : UrlParser.portColon(place);
    String name = colon < 0 ? place : place.substring(0, colon);
    boolean needsName = colon >= 0 || url.hasCredentials() || url.port != Url.NO_PORT;
    if (!url.isOpaque
        && (takesPort || colon < 0)
        && !(needsName && name.isEmpty())
        && url.setHost(name)
        && colon >= 0) {
      setPort(url, place.substring(colon + 1));
    }
  }

  /** Whatever follows the digits is ignored. */
  private static void setPort(Url url, String text) {
    int end = NumberText.skipDigits(text, 0, 10);
    if (end > 0) {
      url.setPort(text.substring(0, end));
    }
  }
}
