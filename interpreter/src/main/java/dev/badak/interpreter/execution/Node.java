package dev.badak.interpreter.execution;

import org.jspecify.annotations.Nullable;

/** A node of the tree that the interpreter runs and the compiler reads. It has one parent. */
public abstract class Node {
  protected static final Node[] LEAF = {};

  /** The offset in the source that errors and traces report. */
  public final int position;

  /** How many compilations have failed on a guess about this node; it bounds recompilation. */
  public int misses;

  protected Node(int position) {
    this.position = position;
  }

  /** The children in order of evaluation. The caller must not change the array. */
  public abstract Node[] children();

  /** Continues inside a child, and then does the rest of this node's work. */
  protected abstract @Nullable Object resumeIn(int child, Frame frame, Resumption point);
}
