package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Jumps by a table of ints into a list of statements, and falls through from there. */
public final class Switch extends Stmt {
  public final Expr selector;

  /** Ascending, each with the index of its clause in {@link #targets}. */
  public final int[] keys;

  public final int[] targets;

  /** The clause for every other value; the number of clauses if there is no default. */
  public final int fallback;

  public final Stmt[] clauses;
  public final JumpTarget exit;

  /** By target, whether it has been jumped to. */
  public final boolean[] taken;

  public Switch(
      Expr selector, int[] keys, int[] targets, int fallback, Stmt[] clauses, JumpTarget exit) {
    super(selector.position);
    this.selector = selector;
    this.keys = keys;
    this.targets = targets;
    this.fallback = fallback;
    this.clauses = clauses;
    this.exit = exit;
    this.taken = new boolean[clauses.length + 1];
  }

  /** The int that the value is strictly equal to, or else the given one. */
  public static int keyOf(Object value, int otherwise) {
    return value instanceof Integer key
        ? key
        : value instanceof Double number && number == 0 ? 0 : otherwise;
  }

  /** An int that is none of the keys. */
  public int unusedKey() {
    int key = Integer.MIN_VALUE;
    for (int i = 0; i < keys.length && keys[i] == key; i++) {
      key++;
    }
    return key;
  }

  @Override
  protected @Nullable Object execute(Frame frame) {
    return select(selector.eval(frame), frame);
  }

  private @Nullable Object select(Object value, Frame frame) {
    int key = value instanceof Integer integer ? integer : keyOf(value, unusedKey());
    int guess = keys.length == 0 ? -1 : key - keys[0];
    int found =
        guess >= 0 && guess < keys.length && keys[guess] == key
            ? guess
            : Arrays.binarySearch(keys, key);
    int target = found < 0 ? fallback : targets[found];
    taken[target] = true;
    Object completion = runFrom(clauses, target, frame);
    return completion == exit ? null : completion;
  }

  @Override
  protected @Nullable Object resumeIn(int child, Frame frame, Resumption point) {
    if (child == 0) {
      return select(selector.resume(frame, point), frame);
    }
    Object completion = clauses[child - 1].resume(frame, point);
    if (completion == null) {
      completion = runFrom(clauses, child, frame);
    }
    return completion == exit ? null : completion;
  }

  @Override
  public Node[] children() {
    Node[] children = new Node[clauses.length + 1];
    children[0] = selector;
    System.arraycopy(clauses, 0, children, 1, clauses.length);
    return children;
  }
}
