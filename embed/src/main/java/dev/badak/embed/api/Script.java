package dev.badak.embed.api;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.Parser;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Code that has been parsed. It is immutable, so any number of contexts may {@linkplain
 * Context#eval(Script) run} it, on any threads at once.
 */
public final class Script {
  enum Kind {
    SCRIPT,
    MODULE,
    JSON
  }

  final Kind kind;
  final Source source;
  private final @Nullable Program program;

  private Script(Kind kind, String name, String text) {
    this.kind = kind;
    this.source = new Source(requireNonNull(name), withoutByteOrderMark(text));
    try {
      this.program =
          switch (kind) {
            case SCRIPT -> new Parser(false).parseScript(source);
            case MODULE -> new Parser(false).parseModule(source);
            case JSON -> null;
          };
    } catch (SyntaxException refusal) {
      String message = "SyntaxError: " + refusal.getMessage();
      throw new JavaScriptException(message, message, refusal.excerpt(), null, null);
    }
  }

  /**
   * Parses a classic script.
   *
   * @param name what stack traces call it
   * @param code its text
   * @return the script
   * @throws JavaScriptException if the text has a syntax error
   */
  public static Script parse(String name, String code) {
    return new Script(Kind.SCRIPT, name, code);
  }

  /**
   * Parses an ES module.
   *
   * @param name what identifies it in a context, and is the referrer of its imports
   * @param code its text
   * @return the module
   * @throws JavaScriptException if the text has a syntax error
   */
  public static Script parseModule(String name, String code) {
    return new Script(Kind.MODULE, name, code);
  }

  /**
   * Makes a module for {@code import data from '…' with { type: 'json' }}. Each context that
   * imports it parses the text.
   *
   * @param name what identifies it in a context
   * @param json its text
   * @return the module
   */
  public static Script jsonModule(String name, String json) {
    return new Script(Kind.JSON, name, json);
  }

  /** {@return the name that it was given} */
  public String name() {
    return source.name();
  }

  @Override
  public String toString() {
    return name();
  }

  Program program() {
    return requireNonNull(program);
  }

  private static String withoutByteOrderMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }
}
