package dev.badak.embed;

import dev.badak.compiler.Jit;
import dev.badak.compiler.regex.RegexJit;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.TokenListener;
import dev.badak.interpreter.Interpreter;
import dev.badak.interpreter.execution.Tiering;
import dev.badak.interpreter.lowering.Parsing;
import dev.badak.interpreter.module.ModuleLoader;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.interpreter.module.SourceModule;
import dev.badak.interpreter.module.SyntheticModule;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.option.JitMode;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.stdlib.StandardLibrary;
import dev.badak.stdlib.json.JsonParser;
import dev.badak.stdlib.regex.RegexTiering;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One JavaScript engine. It belongs to the thread that makes it until it is closed; only {@code
 * agent().interrupts} may be used from another.
 *
 * <p>What a script throws arrives as a {@link JsException}, or as a {@link StackOverflowError}.
 */
public final class Engine implements AutoCloseable {
  private final Agent agent;
  private final Realm realm;
  private final Interpreter interpreter;
  private final @Nullable Agent outer;

  public Engine(Options options) {
    this.agent = new Agent(options, new StandardLibrary());
    this.realm = agent.realm;
    this.interpreter =
        new Interpreter(agent, options.jit() == JitMode.OFF ? Tiering.NONE : new Jit(agent));
    if (options.jit() != JitMode.OFF && options.isOn(Option.REGEX_COMPILER)) {
      agent.attach(RegexTiering.class, new RegexJit(agent.options, agent.events));
    }
    agent.setEvaluator(interpreter);
    this.outer = agent.enter();
  }

  public Agent agent() {
    return agent;
  }

  /** The realm that the engine started with. */
  public Realm realm() {
    return realm;
  }

  /** Runs a classic script and returns its completion value. */
  public Object evaluateScript(Realm in, Source source) {
    return interpreter.evaluateScript(in, source);
  }

  public Program parseScript(Realm in, Source source) {
    return interpreter.parseScript(in, source);
  }

  /** Runs a script that was parsed beforehand, perhaps for many engines. */
  public Object evaluate(Realm in, Program script) {
    return interpreter.evaluate(in, script);
  }

  /**
   * A function that runs the script each time it is called. If the script was parsed as one that
   * {@code awaits}, the result is a promise.
   */
  public JsFunction prepare(Realm in, Program script, boolean awaits) {
    return interpreter.prepare(in, script, awaits);
  }

  /** Sets what finds the modules that scripts and modules import. Without one, imports fail. */
  public void setModuleLoader(ModuleLoader loader) {
    agent.attach(ModuleLoader.class, loader);
  }

  /**
   * A module, to be linked and then evaluated. The source's name is the referrer of its imports.
   */
  public SourceModule parseModule(Realm in, Source source) {
    return createModule(in, Parsing.parse(in, source, parser -> parser.parseModule(source)));
  }

  /** Like {@link #parseModule}, for one that was parsed beforehand. */
  public SourceModule createModule(Realm in, Program module) {
    return interpreter.createModule(in, module);
  }

  /** ECMA-262 #sec-parse-json-module */
  public ModuleRecord parseJsonModule(Realm in, Source source) {
    return SyntheticModule.ofDefault(in, JsonParser.parse(in, source.text()));
  }

  /** The function whose body is the whole source. */
  public JsFunction compileFunction(Realm in, Source source, List<String> parameters) {
    return compileFunction(in, source, parameters, null);
  }

  public JsFunction compileFunction(
      Realm in, Source source, List<String> parameters, @Nullable TokenListener listener) {
    return interpreter.compileFunction(in, source, parameters, listener);
  }

  /** The place, source line and caret of a SyntaxError from parsing; null for any other value. */
  public static @Nullable String syntaxExcerpt(Object error) {
    return Parsing.excerptOf(error);
  }

  @Override
  public void close() {
    Agent.leave(outer);
  }
}
