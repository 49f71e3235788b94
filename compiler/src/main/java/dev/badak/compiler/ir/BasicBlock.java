package dev.badak.compiler.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values that run in order. The last one ends the block. */
public final class BasicBlock {
  public final List<Value> phis = new ArrayList<>(0);
  public final List<Value> values = new ArrayList<>();

  /** A landing pad's are the blocks with a call that can throw to it. */
  public final List<BasicBlock> predecessors = new ArrayList<>(1);

  public final List<BasicBlock> successors = new ArrayList<>(1);

  /** Its place in the graph's order; negative until it has one. */
  public int index = -1;

  /** For a landing pad, the last block that has wholly run before anything can throw to it. */
  public @Nullable BasicBlock beforeTry;

  /** For a loop header that may guess at the types it is entered with, how to give up. */
  public @Nullable Check entryCheck;

  public Value last() {
    return values.getLast();
  }

  public void linkTo(BasicBlock successor) {
    successors.add(successor);
    successor.predecessors.add(this);
  }
}
