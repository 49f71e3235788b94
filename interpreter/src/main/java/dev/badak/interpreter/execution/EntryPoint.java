package dev.badak.interpreter.execution;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.Code;
import org.jspecify.annotations.Nullable;

/** A place where compiled code can take over: a function's start, a loop, or a suspension's end. */
public final class EntryPoint {
  public final FunctionTemplate template;
  public final EngineEvent.Entry kind;

  /** The loop, part or suspension; null for the function's start. */
  public final @Nullable Stmt target;

  /** How much more it may run before the compiler is asked. It stays spent while code exists. */
  public int budget;

  /** Set by {@code %OptimizeFunctionOnNextCall} . */
  public boolean forced;

  /** How often the function has been entered in the interpreter; kept on its start's entry. */
  public int calls;

  /** Whether it must stay interpreted. */
  public boolean barred;

  /** What the compiler remembers about it. */
  public @Nullable Object history;

  private @Nullable CompiledCode compiled;
  private int @Nullable [] path;

  public EntryPoint(FunctionTemplate template, EngineEvent.Entry kind, @Nullable Stmt target) {
    this.template = template;
    this.kind = kind;
    this.target = target;
    this.budget = template.machine.tiering.initialBudget();
  }

  public @Nullable CompiledCode compiled() {
    return compiled;
  }

  /** Installs the code, or with null goes back to the interpreter. */
  public void install(@Nullable CompiledCode code) {
    compiled = code;
    if (kind == EngineEvent.Entry.CALL) {
      Code interpreted = template.interpretedCode();
      template.code = code == null ? interpreted : CountedCode.ifLimited(code);
      // A closure catches up at its next call. If none came, it would keep discarded code alive,
      // with every object that the code names.
      Closure only = template.onlyClosure();
      if (only != null) {
        only.code = template.code;
      }
    }
    if (code != null) {
      budget = 0;
    }
  }

  /** Called when the budget is spent; returns the code to run, if there is any yet. */
  public @Nullable CompiledCode tierUp() {
    if (compiled == null) {
      template.machine.tiering.hot(this);
    }
    return compiled;
  }

  void spend(int backEdges) {
    if (backEdges != 0 && budget > 0) {
      budget -= backEdges & Integer.MAX_VALUE;
    }
  }

  /** Whether its code runs only the target, on behalf of a frame that is already on the stack. */
  public boolean isRegion() {
    return kind == EngineEvent.Entry.LOOP || kind == EngineEvent.Entry.PART;
  }

  /** The statement that its code stands for. */
  public Stmt root() {
    return isRegion() ? requireNonNull(target) : template.body().root();
  }

  /** The child indices from the body's root to the target. */
  public int[] path() {
    if (path == null) {
      path = target == null ? new int[0] : template.paths().to(target);
    }
    return path;
  }

  @Nullable Resumption resumption() {
    return target == null ? null : new Resumption(path(), true, Code.NO_ARGUMENTS, () -> UNDEFINED);
  }

  public Location location() {
    return template.locate(target == null ? template.position() : target.position);
  }
}
