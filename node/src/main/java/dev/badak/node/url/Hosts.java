package dev.badak.node.url;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** https://url.spec.whatwg.org/#host-parsing */
final class Hosts {
  private static final String FORBIDDEN = "\0\t\n\r #/:<>?@[\\]^|";

  private Hosts() {}

  /** The host as it is written out, or null. Only a special URL's host is a domain. */
  static @Nullable String parse(String text, boolean isSpecial) {
    if (text.startsWith("[")) {
      return text.endsWith("]") ? Addresses.ipv6(text.substring(1, text.length() - 1)) : null;
    } else if (!isSpecial) {
      return hasForbidden(text, false) ? null : Escaping.CONTROLS.encode(text);
    }
    String domain = toAscii(Escaping.decode(text));
    if (domain == null || domain.isEmpty() || hasForbidden(domain, true)) {
      return null;
    }
    String bare = domain.endsWith(".") ? domain.substring(0, domain.length() - 1) : domain;
    return Addresses.isNumeral(bare.substring(bare.lastIndexOf('.') + 1))
        ? Addresses.ipv4(bare)
        : domain;
  }

  static @Nullable String toAscii(String domain) {
    for (int i = 0; i < domain.length(); i++) {
      if (domain.charAt(i) >= 0x80) {
        return InternationalNames.toAscii(domain);
      }
    }
    return domain.toLowerCase(Locale.ROOT);
  }

  private static boolean hasForbidden(String text, boolean isDomain) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (FORBIDDEN.indexOf(c) >= 0 || (isDomain && (c < ' ' || c == '%' || c == 0x7F))) {
        return true;
      }
    }
    return false;
  }
}
