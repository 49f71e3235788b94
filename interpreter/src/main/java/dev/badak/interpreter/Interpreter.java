package dev.badak.interpreter;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.TokenListener;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.CodePosition;
import dev.badak.interpreter.execution.Machine;
import dev.badak.interpreter.execution.ShadowStack;
import dev.badak.interpreter.execution.Tiering;
import dev.badak.interpreter.lowering.Parsing;
import dev.badak.interpreter.lowering.Unit;
import dev.badak.interpreter.module.SourceModule;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Evaluator;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.StackEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs source text in one agent. */
public final class Interpreter implements Evaluator {
  private static final int MAX_DYNAMIC_DEPTH = 16;

  private final Machine machine;

  public Interpreter(Agent agent, Tiering tiering) {
    this.machine = new Machine(agent, tiering);
  }

  /** See {@link Machine#keepShadowStack}. */
  public ShadowStack keepShadowStack() {
    return machine.keepShadowStack();
  }

  public Object evaluateScript(Realm realm, Source source) {
    return evaluate(realm, parseScript(realm, source));
  }

  public Program parseScript(Realm realm, Source source) {
    return Parsing.parse(realm, source, parser -> parser.parseScript(source));
  }

  /** ECMA-262 #sec-runtime-semantics-scriptevaluation */
  public Object evaluate(Realm realm, Program script) {
    return prepare(realm, script, false).call(UNDEFINED);
  }

  /** A function that runs the script each time it is called. */
  public JsFunction prepare(Realm realm, Program script, boolean awaits) {
    return new Unit(machine, realm, script.source(), null)
        .topLevel(script, awaits)
        .instantiate(Closure.NO_SCOPE);
  }

  public SourceModule createModule(Realm realm, Program module) {
    return new Unit(machine, realm, module.source(), null).createModule(module);
  }

  /** The function whose body is the whole source. */
  public JsFunction compileFunction(
      Realm realm, Source source, List<String> parameters, @Nullable TokenListener listener) {
    Closure function =
        instantiate(
            realm,
            source,
            Parsing.parse(
                realm, source, parser -> parser.parseFunctionBody(source, parameters, listener)),
            "",
            null);
    function.template.givenParameters = parameters;
    return function;
  }

  @Override
  public Object evalIndirectly(Realm realm, String source) {
    return creatorOf(realm, source).eval(source, null, Closure.NO_SCOPE, false);
  }

  @Override
  public JsFunction createDynamicFunction(Realm realm, String text, int parametersEnd) {
    realm.requireEvalAllowed();
    Source source = new Source(Unit.DYNAMIC, text);
    return instantiate(
        realm,
        source,
        Parsing.parse(realm, source, parser -> parser.parseDynamicFunction(source, parametersEnd)),
        "anonymous",
        creatorOf(realm, text));
  }

  @Override
  public List<StackEntry> captureStack(int limit, @Nullable JsFunction below) {
    List<CodePosition> frames =
        machine.stack(
            limit == Integer.MAX_VALUE ? limit : limit + 1,
            below instanceof Closure closure ? closure.template : null);
    List<StackEntry> entries = new ArrayList<>(frames.size());
    for (int i = 0; i < Math.min(limit, frames.size()); i++) {
      entries.add(new CalledFrame(frames.get(i), i + 1 < frames.size() ? frames.get(i + 1) : null));
    }
    return entries;
  }

  @Override
  public @Nullable Location runningPlace() {
    ShadowStack shadow = machine.shadowStack();
    List<CodePosition> top = shadow != null ? shadow.sample(1) : machine.stack(1, null);
    return top.isEmpty() ? null : top.getFirst().location();
  }

  /** The script that makes code from the text, whose imports are then relative to that script. */
  private Unit creatorOf(Realm realm, String text) {
    // Walking the stack is costly, and only an import can tell the difference.
    for (CodePosition frame :
        text.contains("import")
            ? machine.stack(MAX_DYNAMIC_DEPTH, null)
            : List.<CodePosition>of()) {
      if (!frame.template().source.name().equals(Unit.DYNAMIC)) {
        return new Unit(machine, realm, frame.template().source, null);
      }
    }
    return new Unit(machine, realm, new Source(Unit.DYNAMIC, text), null);
  }

  private Closure instantiate(
      Realm realm, Source source, FunctionLiteral literal, String name, @Nullable Unit creator) {
    return new Unit(machine, realm, source, creator)
        .function(literal, name, name, null)
        .instantiate(Closure.NO_SCOPE);
  }
}
