package dev.badak.interpreter.execution;

import org.jspecify.annotations.Nullable;

/** One activation of a function in the interpreter. */
public class Frame {
  /** The slots that every frame starts with; the parameters follow. */
  public static final int CALLEE = 0;

  public static final int THIS = 1;

  /** The heap scope that the function closes over. */
  public static final int SCOPE = 2;

  public static final int FIRST_PARAMETER = 3;

  public final FunctionTemplate template;
  public final Object[] locals;

  /** The position of the last node that could call or throw. */
  public int position;

  public int backEdges;

  /** Where one node leaves a result that is no int for the next. */
  public double number;

  public @Nullable Object other;

  /** The compiled loop that has deoptimised into this frame, and waits for it to come back. */
  public @Nullable Stmt leftLoop;

  @Nullable Frame caller;

  public Frame(FunctionTemplate template, int size) {
    this(template, new Object[size]);
  }

  public Frame(FunctionTemplate template, Object[] locals) {
    this.template = template;
    this.locals = locals;
  }
}
