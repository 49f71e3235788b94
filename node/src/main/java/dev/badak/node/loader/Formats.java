package dev.badak.node.loader;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.Manifest;
import dev.badak.runtime.object.JsException;
import org.jspecify.annotations.Nullable;

/** The kinds of module, under the names that hooks know them by. */
public final class Formats {
  public static final String COMMONJS = "commonjs";
  public static final String MODULE = "module";
  static final String JSON = "json";
  static final String BUILTIN = "builtin";
  static final String ADDON = "addon";
  static final String WASM = "wasm";

  private Formats() {}

  /** What the name and the package say of a file; null if they leave it open. */
  static @Nullable String ofFile(Loader loader, String file) {
    return switch (FileNames.extension(file)) {
      case ".cjs" -> COMMONJS;
      case ".mjs" -> MODULE;
      case ".json" -> JSON;
      case ".cts" -> "commonjs-typescript";
      case ".mts" -> "module-typescript";
      case ".ts" ->
          MODULE.equals(packageType(loader, file)) ? "module-typescript" : "commonjs-typescript";
      case ".js" -> packageType(loader, file);
      default -> null;
    };
  }

  static @Nullable String packageType(Loader loader, String file) {
    Manifest scope = loader.disk().scope(file);
    return scope == null ? null : scope.type();
  }

  /** The error for a format that cannot be run. */
  static JsException refuse(@Nullable String format, String name) {
    if (ADDON.equals(format)) {
      return NodeErrors.unsupported("native addons: " + name);
    } else if (WASM.equals(format)) {
      return NodeErrors.unsupported("WebAssembly: " + name);
    } else if (format != null && format.endsWith("typescript")) {
      return NodeErrors.unsupported("running TypeScript without compiling it: " + name);
    }
    return NodeErrors.rangeError(
        "ERR_UNKNOWN_MODULE_FORMAT", "Unknown module format: " + format + " for URL " + name);
  }
}
