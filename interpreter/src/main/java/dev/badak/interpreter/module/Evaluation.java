package dev.badak.interpreter.module;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.promise.JsPromise;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How far one module has run (ECMA-262 #sec-moduleevaluation).
 *
 * <p>A depth-first walk runs dependencies first and finds cycles as Tarjan's algorithm does. A
 * cycle succeeds or fails as a whole, and its root speaks for it. A module that awaits, or that
 * needs one which does, is left waiting; it runs when the last of those ends.
 */
final class Evaluation {
  private enum State {
    FRESH,
    /** On the walk's stack. */
    VISITING,
    VISITED
  }

  /** Orders an agent's waiting modules as the walks met them. */
  private static final class Turns {
    long last;
  }

  private final SourceModule module;
  private State state = State.FRESH;
  private int lowLink;
  private Evaluation root = this;
  private @Nullable Object error;
  private @Nullable JsPromise promise;

  /** Zero unless it has yet to finish asynchronously. */
  private long turn;

  private int unfinishedDependencies;
  private final List<Evaluation> waiters = new ArrayList<>();

  Evaluation(SourceModule module) {
    this.module = module;
  }

  JsPromise start() {
    if (root != this && error == null) {
      return root.start();
    } else if (promise != null) {
      return promise;
    } else if (state == State.VISITING) {
      throw Errors.typeError(
          "Cannot evaluate " + module.name() + " from within its own evaluation");
    }
    JsPromise result = JsPromise.create(module.realm);
    promise = result;
    ArrayDeque<Evaluation> stack = new ArrayDeque<>();
    try {
      visit(stack);
      if (turn == 0) {
        result.resolve(UNDEFINED);
      }
    } catch (JsException | StackOverflowError thrown) {
      Object value = Errors.caught(thrown);
      for (Evaluation unfinished : stack) {
        unfinished.state = State.VISITED;
        unfinished.error = value;
      }
      result.reject(value);
    }
    return result;
  }

  boolean isOnStack() {
    return state == State.VISITING;
  }

  /** Whether it waits at an await of its own, rather than for a dependency. */
  boolean isSuspended() {
    return turn != 0 && unfinishedDependencies == 0;
  }

  private void visit(ArrayDeque<Evaluation> stack) {
    rethrow();
    if (state != State.FRESH) {
      return;
    }
    int depth = stack.size();
    stack.push(this);
    state = State.VISITING;
    lowLink = depth;
    for (ModuleRecord dependency : module.dependencies.values()) {
      switch (dependency) {
        case SyntheticModule synthetic -> synthetic.run();
        case SourceModule source -> follow(source.evaluation, stack);
      }
    }
    if (unfinishedDependencies > 0 || module.declared.async()) {
      turn = nextTurn(module.realm.agent);
    }
    if (unfinishedDependencies == 0) {
      run();
    }
    while (lowLink == depth && stack.size() > depth) {
      Evaluation member = stack.pop();
      member.state = State.VISITED;
      member.root = this;
    }
  }

  private void follow(Evaluation dependency, ArrayDeque<Evaluation> stack) {
    dependency.visit(stack);
    if (dependency.state == State.VISITING) {
      lowLink = Math.min(lowLink, dependency.lowLink);
    }
    Evaluation awaited = dependency.root;
    awaited.rethrow();
    if (awaited.turn != 0) {
      unfinishedDependencies++;
      awaited.waiters.add(this);
    }
  }

  private void rethrow() {
    if (error != null) {
      throw new JsException(error);
    }
  }

  private static long nextTurn(Agent agent) {
    Turns turns = agent.attachment(Turns.class);
    return ++(turns != null ? turns : agent.attach(Turns.class, new Turns())).last;
  }

  private void run() {
    Object result = module.body.run(module);
    if (module.declared.async()) {
      ((JsPromise) result).whenSettled(value -> resumeWaiters(), this::fail);
    }
  }

  /** ECMA-262 #sec-async-module-execution-fulfilled */
  private void resumeWaiters() {
    if (error != null) {
      return;
    }
    succeed();
    TreeMap<Long, Evaluation> ready = new TreeMap<>();
    gatherReady(ready);
    for (Evaluation waiter : ready.values()) {
      if (waiter.error == null) {
        waiter.runLate();
      }
    }
  }

  /** Finds the modules that can run now, counting on those that do not await to finish at once. */
  private void gatherReady(Map<Long, Evaluation> ready) {
    for (Evaluation waiter : waiters) {
      if (waiter.error == null
          && waiter.root.error == null
          && --waiter.unfinishedDependencies == 0) {
        ready.put(waiter.turn, waiter);
        if (!waiter.module.declared.async()) {
          waiter.gatherReady(ready);
        }
      }
    }
  }

  private void runLate() {
    try {
      run();
    } catch (JsException | StackOverflowError thrown) {
      fail(Errors.caught(thrown));
      return;
    }
    if (!module.declared.async()) {
      succeed();
    }
  }

  private void succeed() {
    turn = 0;
    if (promise != null) {
      promise.resolve(UNDEFINED);
    }
  }

  /** ECMA-262 #sec-async-module-execution-rejected */
  private void fail(Object reason) {
    if (error != null) {
      return;
    }
    error = reason;
    turn = 0;
    if (promise != null) {
      promise.reject(reason);
    }
    for (Evaluation waiter : waiters) {
      waiter.fail(reason);
    }
  }
}
