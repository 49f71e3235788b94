package dev.badak.compiler.builder;

import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.expression.Conditional;
import dev.badak.interpreter.expression.Invocation;
import dev.badak.interpreter.expression.Local;
import dev.badak.interpreter.expression.Operation;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.interpreter.statement.Loop;
import dev.badak.interpreter.statement.Return;
import dev.badak.interpreter.statement.Suspend;
import dev.badak.interpreter.statement.Switch;
import dev.badak.interpreter.statement.TryCatch;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.ToIntFunction;

/** What a piece of a function's tree does to the world around it. */
final class Usage {
  final BitSet read = new BitSet();
  final BitSet assigned = new BitSet();

  /** The places outside it that it jumps to. */
  final Set<JumpTarget> exits = new LinkedHashSet<>();

  boolean returns;
  boolean suspends;

  Usage(Node root) {
    visit(root);
  }

  private void visit(Node node) {
    for (Node child : node.children()) {
      visit(child);
    }
    switch (node) {
      case Local local -> read.set(local.slot);
      case SetLocal set -> assigned.set(set.slot);
      case TryCatch attempt -> assigned.set(attempt.slot);
      case Jump jump -> exits.add(jump.target);
      case Labelled labelled -> exits.remove(labelled.exit);
      case Switch table -> exits.remove(table.exit);
      case Loop loop -> {
        exits.remove(loop.exit);
        exits.remove(loop.next);
      }
      case Return _ -> returns = true;
      case Suspend _ -> suspends = true;
      default -> {}
    }
  }

  static int size(Node node) {
    return size(node, true, Usage::size);
  }

  /**
   * Counts the operations and branches that have run; a speculating builder leaves the others out.
   */
  static int size(Node node, boolean speculates, ToIntFunction<Node> ofChild) {
    int size =
        node instanceof Invocation || node instanceof Loop
            ? 3
            : node instanceof Operation || node instanceof If ? 1 : 0;
    Node[] children = node.children();
    for (int i = 0; i < children.length; i++) {
      boolean reached =
          switch (node) {
            case If s -> i == 0 || (i == 1 ? s.sawTrue : s.sawFalse);
            case Conditional e -> i == 0 || (i == 1 ? e.sawTrue : e.sawFalse);
            default -> true;
          };
      size += reached || !speculates ? ofChild.applyAsInt(children[i]) : 0;
    }
    return size;
  }
}
