package dev.badak.compiler.ir;

import org.jspecify.annotations.Nullable;

/** An instruction, and the value that it gives. */
public final class Value {
  public final int id;
  public Op op;
  public Rep rep;

  /** The Java type that the verifier knows it to have. */
  public Class<?> type;

  public Effect effect;
  public Value[] inputs;
  public @Nullable Object data;
  public @Nullable Check check;

  /** For a call that can be on the stack when an error is made. */
  public @Nullable Origin origin;

  /** The node that it computes, for the profiler. Null for a value that a pass has added. */
  public @Nullable Origin builtFor;

  /** Where it goes if it throws, inside a {@code try}. */
  public @Nullable BasicBlock pad;

  /** Null for a constant. */
  public @Nullable BasicBlock block;

  /** Whether it is known to be a string, of either class. */
  public boolean isString;

  /** What a pass has replaced it with; {@link Graph#applyReplacements} updates its users. */
  public @Nullable Value replacement;

  Value(int id, Op op, Class<?> type, Effect effect, @Nullable Object data, Value[] inputs) {
    this.id = id;
    this.op = op;
    this.rep = Rep.of(type);
    this.type = type;
    this.effect = effect;
    this.data = data;
    this.inputs = inputs;
  }

  public boolean isConstant() {
    return op == Op.CONSTANT;
  }

  /** The value of a constant; null for anything else. */
  public @Nullable Object constant() {
    return op == Op.CONSTANT ? data : null;
  }

  public boolean is(Primitive primitive) {
    return op == Op.PRIMITIVE && data == primitive;
  }

  /** The same JavaScript value, without the boxing and casts that say nothing new about it. */
  public Value stripped() {
    Value value = resolved();
    while (value.op == Op.BOX || value.op == Op.CAST || value.op == Op.CHECK_CLASS) {
      value = value.inputs[0].resolved();
    }
    return value;
  }

  public Value resolved() {
    Value value = this;
    while (value.replacement != null) {
      value = value.replacement;
    }
    return value;
  }

  public void setRep(Rep chosen) {
    rep = chosen;
    type = chosen.type;
  }
}
