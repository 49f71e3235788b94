package dev.badak.node.loader;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.error.Errno;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.json.JsonParser;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Reads scripts and JSON. */
public final class SourceFiles {
  private SourceFiles() {}

  /**
   * The file's text without a byte order mark.
   *
   * @param name what an error calls the file
   */
  public static String read(Realm realm, Path file, String name) {
    // A stream needs none of the channel classes, which nothing else loads at start-up.
    try (InputStream input = new FileInputStream(file.toFile())) {
      String text = new String(input.readAllBytes(), UTF_8);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (IOException failure) {
      throw new JsException(Errno.of(failure).toError(realm, "open", name));
    }
  }

  static Object readJson(Realm realm, Path file) {
    String text = read(realm, file, file.toString());
    try {
      return JsonParser.parse(realm, text);
    } catch (JsException invalid) {
      JsObject error = (JsObject) invalid.value();
      throw Errors.syntaxError(file + ": " + Conversions.toText(error.get("message")));
    }
  }
}
