package dev.badak.node.resolve;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.url.FileUrls;
import dev.badak.node.url.Url;
import org.jspecify.annotations.Nullable;

/** URLs as text, which is how ES modules are named. */
public final class ModuleUrls {
  private ModuleUrls() {}

  public static String fromPath(String path) {
    return FileUrls.fromPath(path).href();
  }

  public static String toPath(String url) {
    Url parsed = Url.parse(url, null);
    if (parsed == null) {
      throw NodeErrors.typeError("ERR_INVALID_URL", "Invalid URL");
    }
    return FileUrls.toPath(parsed);
  }

  /** The query and the fragment. */
  public static String suffix(String url) {
    for (int i = 0; i < url.length(); i++) {
      if (url.charAt(i) == '?' || url.charAt(i) == '#') {
        return url.substring(i);
      }
    }
    return "";
  }

  /** The URL in its normal form; null if the text is none. */
  public static @Nullable String parse(String text, @Nullable String base) {
    Url url = Url.parse(text, base == null ? null : Url.parse(base, null));
    return url == null ? null : url.href();
  }
}
