package dev.badak.compiler.ir;

import dev.badak.interpreter.execution.CodePosition;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The node that a value was built for, and the call that its function was inlined at. */
public record Origin(FunctionTemplate template, Node node, @Nullable Origin caller) {
  /** The frames that it stands for, innermost first. */
  public List<CodePosition> frames() {
    return frames(false);
  }

  /** {@code inRegion} tells that the outermost one runs on an interpreted frame. */
  public List<CodePosition> frames(boolean inRegion) {
    List<CodePosition> frames = new ArrayList<>();
    for (Origin origin = this; origin != null; origin = origin.caller) {
      int position = origin.node.position;
      frames.add(
          new CodePosition(
              origin.template,
              position > 0 ? position : origin.template.position(),
              true,
              inRegion && origin.caller == null));
    }
    return frames;
  }
}
