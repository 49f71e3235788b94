package dev.badak.compiler.builder;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Continuation;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.JumpTarget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One function that is being built: the compiled one, or one inlined into it. */
final class Inlining {
  final FunctionTemplate template;

  /** Where its caller continues; null for the compiled function. */
  final @Nullable Checkpoint caller;

  final @Nullable Origin callSite;
  final @Nullable Inlining outer;

  /** How often it runs for each entry to the compiled code. */
  final double frequency;

  /** Whether it has feedback to go by. Without, every node takes its generic form. */
  final boolean speculates;

  /** The value of each slot. It is replaced, never changed, so that a snapshot costs nothing. */
  @Nullable Value[] locals;

  /** The operands that have been evaluated, and wait for their operations. */
  final List<Value> pending = new ArrayList<>();

  final Map<JumpTarget, Label> targets = new HashMap<>();

  /** Where an inlined function's returns go. */
  final Label returns = new Label();

  /**
   * Set if it stands for a built-in, which has variables of its own but no nodes or stack frame.
   */
  @Nullable Continuation continuation;

  Inlining(
      FunctionTemplate template,
      @Nullable Inlining outer,
      @Nullable Checkpoint caller,
      @Nullable Origin callSite,
      double frequency,
      boolean speculates) {
    this.template = template;
    this.outer = outer;
    this.caller = caller;
    this.callSite = callSite;
    this.frequency = frequency;
    this.speculates = speculates;
    this.locals = new Value[template.body().frameSize()];
  }

  /** The frame of a built-in that this function calls. */
  Inlining builtIn(
      Checkpoint afterCall, double turns, Continuation rest, @Nullable Value... variables) {
    Inlining frame = new Inlining(template, this, afterCall, callSite, turns, true);
    frame.continuation = rest;
    frame.locals = variables;
    return frame;
  }

  Value get(int slot) {
    return requireNonNull(locals[slot], "a slot is read before it is written");
  }

  void set(int slot, @Nullable Value value) {
    locals = locals.clone();
    locals[slot] = value;
  }
}
