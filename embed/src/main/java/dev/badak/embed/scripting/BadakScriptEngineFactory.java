package dev.badak.embed.scripting;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.embed.api.Context;
import dev.badak.embed.api.ContextBuilder;
import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.function.Consumer;
import javax.script.Compilable;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptEngineManager;
import org.jspecify.annotations.Nullable;

/**
 * Makes engines that are {@link Invocable} and {@link Compilable}. A {@link ScriptEngineManager}
 * finds it as {@code badak}, {@code js} or {@code javascript}.
 *
 * <p>Each set of engine-scope bindings is a {@link Context} of its own. Threads may take turns with
 * one, but not use it at once. Java values are {@linkplain dev.badak.embed.api converted} as usual.
 * A script's arrays and objects come back as a live {@code List} and {@code Map}, its promises as
 * futures, and its functions as {@link dev.badak.embed.api.Value}s.
 */
public final class BadakScriptEngineFactory implements ScriptEngineFactory {
  /**
   * The key for which engine-scope bindings from {@link ScriptEngine#createBindings} give their
   * {@link Context}: to run its loop, cancel it or close it.
   */
  public static final String CONTEXT = "badak.context";

  final Consumer<ContextBuilder> settings;

  /** A factory of engines with the default settings. */
  public BadakScriptEngineFactory() {
    this(_ -> {});
  }

  /**
   * A factory of engines with limits or other settings.
   *
   * @param settings changes the builder of each context
   */
  public BadakScriptEngineFactory(Consumer<ContextBuilder> settings) {
    this.settings = requireNonNull(settings);
  }

  @Override
  public ScriptEngine getScriptEngine() {
    return new BadakScriptEngine(this);
  }

  @Override
  public String getEngineName() {
    return "Badak";
  }

  @Override
  public String getEngineVersion() {
    ModuleDescriptor module = getClass().getModule().getDescriptor();
    String version =
        module == null
            ? getClass().getPackage().getImplementationVersion()
            : module.rawVersion().orElse(null);
    return requireNonNullElse(version, "unknown");
  }

  @Override
  public List<String> getExtensions() {
    return List.of("js");
  }

  @Override
  public List<String> getMimeTypes() {
    return List.of(
        "text/javascript", "application/javascript", "text/ecmascript", "application/ecmascript");
  }

  @Override
  public List<String> getNames() {
    return List.of(
        "badak", "Badak", "js", "JS", "javascript", "JavaScript", "ecmascript", "ECMAScript");
  }

  @Override
  public String getLanguageName() {
    return "ECMAScript";
  }

  @Override
  public String getLanguageVersion() {
    return "ECMAScript 2026";
  }

  @Override
  public @Nullable Object getParameter(String key) {
    return switch (key) {
      case ScriptEngine.NAME -> getNames().getFirst();
      case ScriptEngine.ENGINE -> getEngineName();
      case ScriptEngine.ENGINE_VERSION -> getEngineVersion();
      case ScriptEngine.LANGUAGE -> getLanguageName();
      case ScriptEngine.LANGUAGE_VERSION -> getLanguageVersion();
      default -> null;
    };
  }

  @Override
  public String getMethodCallSyntax(String object, String method, String... arguments) {
    return requireNonNull(object)
        + "."
        + requireNonNull(method)
        + "("
        + String.join(", ", List.of(arguments))
        + ")";
  }

  @Override
  public String getOutputStatement(String text) {
    try (Context context = Context.create()) {
      return "print(" + context.value(text).toJson() + ")";
    }
  }

  @Override
  public String getProgram(String... statements) {
    StringBuilder program = new StringBuilder();
    for (String statement : statements) {
      program.append(requireNonNull(statement)).append(";\n");
    }
    return program.toString();
  }
}
