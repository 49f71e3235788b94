package dev.badak.compiler.builder;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place that several paths may jump to before it is built. */
final class Label {
  /** One path's state. Its block is ended when the label is bound. */
  @SuppressWarnings("ArrayRecordComponent") // The slots are a snapshot that nothing changes.
  record Edge(
      BasicBlock block,
      @Nullable Value[] locals,
      @Nullable Value value,
      @Nullable Checkpoint checkpoint,
      Facts facts,
      boolean mayBeInvalid) {}

  final List<Edge> edges = new ArrayList<>(2);

  /**
   * Whether a slot that only some paths have written may still be needed. The paths into a
   * finalizer part again after it, so the variables that a destructuring declaration binds are such
   * slots.
   */
  boolean keepsPartialSlots;
}
