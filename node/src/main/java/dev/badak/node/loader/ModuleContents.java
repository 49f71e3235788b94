package dev.badak.node.loader;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.resolve.BuiltinNames;
import dev.badak.node.resolve.Disk;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.ModuleUrls;
import dev.badak.node.url.Escaping;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.value.Strings;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The default way to get from an imported URL to a format and a text. */
final class ModuleContents {
  private final Loader loader;

  ModuleContents(Loader loader) {
    this.loader = loader;
  }

  /** {@code hint} is the format that a hook has asked for. */
  Content load(String url, @Nullable String hint, Map<String, String> attributes) {
    checkNames(attributes);
    Content content;
    if (url.startsWith("file:")) {
      content = fromFile(ModuleUrls.toPath(url), hint);
    } else if (url.startsWith("data:")) {
      content = fromData(url, hint);
    } else if (url.startsWith(BuiltinNames.SCHEME)) {
      content = new Content(Formats.BUILTIN, null);
    } else {
      throw NodeErrors.error(
          "ERR_UNSUPPORTED_ESM_URL_SCHEME",
          "Only URLs with a scheme in: file, data, and node are supported. Received protocol '%s'"
              .formatted(url.substring(0, url.indexOf(':') + 1)));
    }
    checkType(url, content.format(), attributes.get("type"));
    return content;
  }

  /** As far as it is known without reading anything. */
  @Nullable String formatOf(String url) {
    if (url.startsWith("file:")) {
      return formatOfFile(ModuleUrls.toPath(url));
    }
    return url.startsWith(BuiltinNames.SCHEME) ? Formats.BUILTIN : null;
  }

  private @Nullable String formatOfFile(String file) {
    return switch (FileNames.extension(file)) {
      case "" -> Formats.packageType(loader, file);
      case ".node" -> Formats.ADDON;
      case ".wasm" -> Formats.WASM;
      default -> Formats.ofFile(loader, file);
    };
  }

  private Content fromFile(String file, @Nullable String hint) {
    String format = hint != null ? hint : formatOfFile(file);
    String extension = FileNames.extension(file);
    if (format == null && !extension.isEmpty() && !extension.equals(".js")) {
      throw NodeErrors.typeError(
          "ERR_UNKNOWN_FILE_EXTENSION", "Unknown file extension \"" + extension + "\" for " + file);
    }
    String text = loader.disk().read(file);
    if (format == null) {
      format = loader.wrappers().detect(file, text);
      if (format.equals(Formats.MODULE)) {
        loader.wrappers().warnOfDetection(file);
      }
    }
    return new Content(format, text);
  }

  private static Content fromData(String url, @Nullable String hint) {
    int comma = url.indexOf(',');
    if (comma < 0) {
      throw NodeErrors.typeError("ERR_INVALID_URL", "Invalid URL");
    }
    String header = url.substring("data:".length(), comma);
    String type = header.split(";", -1)[0].strip();
    String format =
        switch (Strings.lowerEach(type)) {
          case "text/javascript", "application/javascript" -> Formats.MODULE;
          case "application/json" -> Formats.JSON;
          case "application/wasm" -> Formats.WASM;
          default -> null;
        };
    if (format == null && hint == null) {
      throw Formats.refuse(type, url);
    }
    int fragment = url.indexOf('#', comma);
    String body = Escaping.decode(url.substring(comma + 1, fragment < 0 ? url.length() : fragment));
    if (Strings.lowerEach(header).endsWith(";base64")) {
      body = Disk.textOf(Encoding.BASE64.toBytes(body));
    }
    return new Content(hint != null ? hint : format, Disk.withoutMark(body));
  }

  private static void checkNames(Map<String, String> attributes) {
    for (Map.Entry<String, String> attribute : attributes.entrySet()) {
      if (!attribute.getKey().equals("type")) {
        throw unsupported(attribute.getKey(), attribute.getValue());
      }
    }
  }

  private static void checkType(String url, @Nullable String format, @Nullable String type) {
    boolean isJson = Formats.JSON.equals(format);
    if (type != null && !type.equals(Formats.JSON)) {
      throw unsupported("type", type);
    } else if (type == null && isJson) {
      throw NodeErrors.typeError(
          "ERR_IMPORT_ATTRIBUTE_MISSING",
          "Module \"" + url + "\" needs an import attribute of \"type: json\"");
    } else if (type != null && !isJson) {
      throw NodeErrors.typeError(
          "ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE",
          "Module \"" + url + "\" is not of type \"json\"");
    }
  }

  private static JsException unsupported(String name, String value) {
    return NodeErrors.typeError(
        "ERR_IMPORT_ATTRIBUTE_UNSUPPORTED",
        "Import attribute \"%s\" with value \"%s\" is not supported".formatted(name, value));
  }
}
