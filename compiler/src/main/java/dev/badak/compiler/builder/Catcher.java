package dev.badak.compiler.builder;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The innermost {@code try} around what is being built, which may be in an outer function. */
final class Catcher {
  final Inlining function;

  /** Its value is what was thrown. */
  final Label handler = new Label();

  /** Each with the function's slots as they are at the calls that throw to it. */
  final Map<BasicBlock, @Nullable Value[]> pads = new LinkedHashMap<>();

  private final BasicBlock beforeTry;
  private @Nullable BasicBlock lastPad;

  Catcher(Inlining function, BasicBlock beforeTry) {
    this.function = function;

    this.beforeTry = beforeTry;
  }

  /** The landing pad for a call in the block. Calls with no assignment between them share one. */
  BasicBlock padFor(BasicBlock block) {
    if (lastPad == null || pads.get(lastPad) != function.locals) {
      lastPad = new BasicBlock();
      lastPad.beforeTry = beforeTry;
      pads.put(lastPad, function.locals);
    }
    if (lastPad.predecessors.isEmpty() || lastPad.predecessors.getLast() != block) {
      lastPad.predecessors.add(block);
    }
    return lastPad;
  }
}
