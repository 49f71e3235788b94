package dev.badak.interpreter;

import dev.badak.interpreter.execution.CodePosition;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.expression.New;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.StackEntry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A frame of a stack trace. How it was called is worked out from its caller, if it is asked. */
record CalledFrame(CodePosition frame, @Nullable CodePosition caller) implements StackEntry {
  @Override
  public Location location() {
    return frame.location();
  }

  @Override
  public boolean isConstructor() {
    return frame.template().isClassConstructor()
        || (caller != null
            && frame.template().isConstructor()
            && constructs(caller.template().body().root(), caller.position()));
  }

  /**
   * Whether a {@code new} at the position has made this function's objects, and not only called it
   * back.
   */
  private boolean constructs(Node node, int position) {
    if (node instanceof New site && site.position == position) {
      return site.megamorphic
          || site.targets().stream().anyMatch(target -> target.template() == frame.template());
    }
    return Arrays.stream(node.children()).anyMatch(child -> constructs(child, position));
  }

  @Override
  public String typeName() {
    return frame.template().typeName();
  }

  @Override
  public boolean isEval() {
    return frame.template().isEval;
  }

  @Override
  public String lineText() {
    return frame.template().source.lineText(frame.position());
  }
}
