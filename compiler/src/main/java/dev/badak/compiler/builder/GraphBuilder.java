package dev.badak.compiler.builder;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Parameter;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.option.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the graph for one entry point. Its parts each handle one family of nodes. */
public final class GraphBuilder {
  /**
   * How to build.
   *
   * @param speculates whether to go by feedback
   * @param stressed whether to add exits that are taken at random
   * @param specializes whether a recursive function may take its arguments unboxed and checked
   * @param inliningBudget how many operations may be inlined in all
   * @param splitting what to call rather than build, if the whole has proved too large
   */
  public record Settings(
      boolean speculates,
      boolean stressed,
      boolean specializes,
      int maxInlinedSize,
      int inliningBudget,
      @Nullable Splitting splitting) {}

  final Assembler as;
  final Settings settings;
  final StatementBuilder statements;
  final ExpressionBuilder expressions;
  final NumberBuilder numbers;
  final BigIntBuilder bigInts;
  final ComparisonBuilder comparisons;
  final PropertyBuilder properties;
  final ElementBuilder elements;
  final VariableBuilder variables;
  final CallBuilder calls;
  final Inliner inliner;
  final Recursion recursion;
  private final EntryPoint entry;
  private final @Nullable FrameTraffic frame;

  private GraphBuilder(EntryPoint entry, Settings settings) {
    this.entry = entry;
    this.settings = settings;
    this.as =
        new Assembler(
            new Graph(entry),
            new Inlining(entry.template, null, null, null, 1, settings.speculates),
            settings.stressed);
    this.statements = new StatementBuilder(this);
    this.expressions = new ExpressionBuilder(this);
    this.numbers = new NumberBuilder(this);
    this.bigInts = new BigIntBuilder(as);
    this.comparisons = new ComparisonBuilder(this);
    this.properties = new PropertyBuilder(this);
    this.elements = new ElementBuilder(this);
    this.variables = new VariableBuilder(this);
    this.calls = new CallBuilder(this);
    this.inliner = new Inliner(this);
    this.recursion =
        new Recursion(
            as,
            settings.speculates
                && settings.splitting == null
                && as.graph.uses(Option.DIRECT_RECURSION));
    this.frame =
        entry.kind != EngineEvent.Entry.CALL || settings.splitting != null
            ? new FrameTraffic(this, entry)
            : null;
  }

  /** For a loop, {@code running} is the frame that is in it now. */
  public static Graph build(EntryPoint entry, Settings settings, @Nullable Frame running) {
    GraphBuilder first = new GraphBuilder(entry, settings);
    first.build(running);
    List<Parameter> parameters = first.recursion.suggestion(settings.specializes);
    if (parameters == null) {
      return first.as.graph;
    }
    GraphBuilder second = new GraphBuilder(entry, settings);
    second.as.graph.parameters = parameters;
    second.build(running);
    return second.as.graph;
  }

  private void build(@Nullable Frame running) {
    as.graph.switchesRealm = !as.assume(as.realm.agent.singleRealm);
    Value poll = as.poll();
    if (entry.kind == EngineEvent.Entry.CALL) {
      enterByCall();
    } else {
      enterFromFrame(running);
    }
    if (entry.isRegion()) {
      frame().region(entry.root());
    } else {
      statements.body(entry);
    }
    if (!as.runsJavaScript) {
      // Without a call it cannot recurse, and its loops poll for themselves.
      requireNonNull(poll.block).values.remove(poll);
    }
  }

  FrameTraffic frame() {
    return requireNonNull(frame);
  }

  private void enterByCall() {
    Closure only = onlyClosure();
    if (CompiledFunction.arityOf(entry) == CompiledFunction.VARIADIC) {
      inliner.bind(
          only != null ? as.constant(only) : as.parameter(1, JsFunction.class),
          as.parameter(2, Object.class),
          as.parameter(3, Object.class),
          Arguments.listed(as.parameter(4, Object[].class)));
      return;
    }
    recursion.enter(inliner, only);
  }

  private void enterFromFrame(@Nullable Frame running) {
    frame().enter(running);
    Closure only = onlyClosure();
    if (only != null) {
      as.function.set(Frame.CALLEE, as.constant(only));
      as.function.set(Frame.SCOPE, as.constant(only.scope));
    } else {
      variables.anchored(as.function.get(Frame.SCOPE));
    }
  }

  /** While a template has one closure, that closure and its scope are constants. */
  private @Nullable Closure onlyClosure() {
    Closure only = as.folds() ? entry.template.onlyClosure() : null;
    return only != null && as.assume(entry.template.singleClosure()) ? only : null;
  }

  /** The operations of a function that have run. */
  public static int sizeOf(FunctionTemplate template) {
    return Usage.size(template.body().root());
  }
}
