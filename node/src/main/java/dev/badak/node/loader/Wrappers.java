package dev.badak.node.loader;

import static dev.badak.runtime.object.Conversions.toText;

import dev.badak.grammar.source.Source;
import dev.badak.interpreter.lowering.Parsing;
import dev.badak.node.flag.Flag;
import dev.badak.node.resolve.Disk;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.Manifest;
import dev.badak.node.resolve.ModuleUrls;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Strings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compiles CommonJS as the body of a function, which is what makes its variables private. A text
 * that can only be an ES module shows itself by failing to.
 */
public final class Wrappers {
  public static final List<String> PARAMETERS =
      List.of("exports", "require", "module", "__filename", "__dirname");

  /** A module that an import had to compile before it could run. */
  record Compiled(String text, JsFunction function, ExportScanner exports) {}

  private final Loader loader;
  private final Map<String, Compiled> waiting = new HashMap<>();
  private final Set<String> warned = new HashSet<>();

  Wrappers(Loader loader) {
    this.loader = loader;
  }

  JsFunction compile(String file, String text) {
    Compiled known = waiting.remove(file);
    return known != null && known.text.equals(Disk.withoutMark(text))
        ? known.function
        : loader.host.engine.compileFunction(loader.realm, loader.source(file, text), PARAMETERS);
  }

  /** Also finds what the module exports, and keeps the function for {@link #compile}. */
  Compiled compileAhead(String file, String text) {
    Compiled known = waiting.get(file);
    if (known == null || !known.text.equals(text)) {
      ExportScanner scanner = new ExportScanner(text);
      JsFunction function =
          loader.host.engine.compileFunction(
              loader.realm, loader.source(file, text), PARAMETERS, scanner);
      scanner.scan();
      known = new Compiled(text, function, scanner);
      waiting.put(file, known);
    }
    return known;
  }

  /** The format of a text that has no declared one. */
  String detect(String file, String text) {
    try {
      compileAhead(file, text);
    } catch (JsException failure) {
      return revealsModule(failure, file, text) ? Formats.MODULE : Formats.COMMONJS;
    }
    return Formats.COMMONJS;
  }

  /** Throws the text's syntax error, if it has one. */
  public void check(String name, String text, @Nullable String format) {
    if (Formats.MODULE.equals(format != null ? format : detect(name, text))) {
      loader.host.engine.parseModule(loader.realm, new Source(name, text));
    } else {
      compile(name, text);
    }
  }

  /** Whether the failure to parse a text as CommonJS or as a script means that it is a module. */
  public boolean revealsModule(JsException failure, String name, String text) {
    if (!loader.flags.isOn(Flag.DETECT_MODULE)) {
      return false;
    } else if (blamesModuleSyntax(failure)) {
      return true;
    }
    try {
      // It may await, or declare a name of the wrapper's.
      loader.host.engine.parseModule(loader.realm, new Source(name, text));
      return true;
    } catch (JsException neitherKind) {
      return false;
    }
  }

  /** Puts the place of a syntax error into its stack, which is all that many programs print. */
  JsException explain(JsException failure, String name) {
    if (blamesModuleSyntax(failure) && loader.flags.isOn(Flag.WARNINGS)) {
      loader.host.stderr.write(
          "(badak) Warning: Failed to load the ES module: %s. It counts as CommonJS; name it .mjs,"
                  .formatted(name)
              + " or give its package.json \"type\": \"module\".\n");
    }
    String excerpt = Parsing.takeExcerpt(failure.value());
    if (excerpt != null && failure.value() instanceof JsObject error) {
      Object stack = error.get("stack");
      if (Strings.isString(stack)) {
        error.set("stack", excerpt + "\n\n" + Strings.flat(stack), error);
      }
    }
    return failure;
  }

  /** Finding a file's format costs a second parse, which its author can spare it. */
  void warnOfDetection(String file) {
    Manifest scope = FileNames.isInPackages(file) ? null : loader.disk().scope(file);
    if (scope != null && scope.type() == null && file.endsWith(".js") && warned.add(scope.file())) {
      loader.host.warn(
          "Warning",
          "Module type of %s is not specified, so it was parsed twice. Add \"type\": \"module\" to %s."
              .formatted(ModuleUrls.fromPath(file), scope.file()),
          "MODULE_TYPELESS_PACKAGE_JSON");
    }
  }

  private static boolean blamesModuleSyntax(JsException failure) {
    return failure.value() instanceof JsError error
        && switch (toText(error.get("message"))) {
          case "Cannot use import statement outside a module",
              "Cannot use 'import.meta' outside a module",
              "Unexpected token 'export'" ->
              true;
          default -> false;
        };
  }
}
