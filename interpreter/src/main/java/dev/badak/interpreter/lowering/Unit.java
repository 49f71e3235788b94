package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.grammar.source.Source;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Machine;
import dev.badak.interpreter.module.SourceModule;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** One piece of source text running in one realm. It makes the templates of its functions. */
public final class Unit {
  /** The file name of text given to {@code eval} or {@code new Function}. */
  public static final String DYNAMIC = "<anonymous>";

  final Machine machine;
  final Realm realm;
  private final Source source;

  /** The unit whose code made this one, through eval or the Function constructor. */
  private final @Nullable Unit caller;

  private @Nullable Scope sloppyEvalScope;
  private @Nullable SourceModule module;

  public Unit(Machine machine, Realm realm, Source source, @Nullable Unit caller) {
    this.machine = machine;
    this.realm = realm;
    this.source = source;
    this.caller = caller;
  }

  /** If it {@code awaits}, a call gives a promise of the completion value. */
  public FunctionTemplate topLevel(Program program, boolean awaits) {
    boolean eval = program.scope().kind() == Scope.Kind.EVAL;
    sloppyEvalScope = eval && !program.strict() ? program.scope() : null;
    return new FunctionTemplate(
        machine,
        realm,
        new FunctionTemplate.Description(source, null, "", eval ? "eval" : "", awaits, eval),
        template ->
            new TopLevels(begin(template, program, program.scope().parent(), program.strict()))
                .lower(program));
  }

  /** The module whose text this is; it has yet to be linked. */
  public SourceModule createModule(Program program) {
    FunctionTemplate topLevel =
        new FunctionTemplate(
            machine,
            realm,
            new FunctionTemplate.Description(
                source, null, "", "", requireNonNull(program.module()).async(), false),
            template -> Modules.topLevel(begin(template, program, program.scope(), true), program));
    module =
        new SourceModule(
            realm,
            program,
            new SourceModule.Body() {
              @Override
              public void hoist(SourceModule owner) {
                Modules.hoist(Unit.this, owner);
              }

              @Override
              public Object run(SourceModule owner) {
                return topLevel.instantiate(owner.scope).call(UNDEFINED);
              }

              @Override
              public int lastAwait() {
                return topLevel.lastSuspension;
              }
            });
    return module;
  }

  /** The module that this code stands in, perhaps through direct evals. */
  SourceModule module() {
    return module != null ? module : requireNonNull(caller).module();
  }

  /** The source that this code stands in, likewise. */
  Source origin() {
    return caller == null ? source : caller.origin();
  }

  /** {@code brand} is what an instance initializer marks its receiver with, if anything. */
  public FunctionTemplate function(
      FunctionLiteral literal, String name, String debugName, @Nullable Variable brand) {
    Scope outer = (literal.nameScope() != null ? literal.nameScope() : literal.scope()).parent();
    return new FunctionTemplate(
        machine,
        realm,
        new FunctionTemplate.Description(
            source, literal, name, debugName, literal.async() || literal.generator(), false),
        template ->
            new Functions(begin(template, literal, outer, literal.strict()), literal).lower(brand));
  }

  private Lowering begin(
      FunctionTemplate template, Record syntax, @Nullable Scope outer, boolean strict) {
    Events events = realm.agent.events;
    if (events.hasListeners() && events.wanted(EngineEvent.Lowered.class)) {
      int end = template.literal == null ? source.text().length() : template.literal.end();
      events.emit(
          new EngineEvent.Lowered(template.entry.location(), source.lineInFile(end), syntax));
    }
    return new Lowering(this, template, outer, strict);
  }

  /** ECMA-262 #sec-performeval; {@code heapScope} is the innermost one of {@code enclosing}. */
  public Object eval(String text, @Nullable Scope enclosing, Object[] heapScope, boolean strict) {
    realm.requireEvalAllowed();
    Source code = new Source(DYNAMIC, text);
    Program program =
        Parsing.parse(realm, code, parser -> parser.parseEval(code, enclosing, strict));
    return new Unit(machine, realm, code, this)
        .topLevel(program, false)
        .instantiate(heapScope)
        .call(UNDEFINED);
  }

  /** Whether the scope only lists the variable, which lives in the global object or a caller. */
  boolean livesElsewhere(Variable variable) {
    return variable.scope().kind() == Scope.Kind.SCRIPT
        || (variable.kind() == Variable.Kind.VAR && isSloppyEval(variable.scope()));
  }

  boolean isSloppyEval(Scope scope) {
    return scope == sloppyEvalScope
        || (scope.kind() == Scope.Kind.EVAL && caller != null && caller.isSloppyEval(scope));
  }
}
