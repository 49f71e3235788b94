package dev.badak.compiler.builder;

import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Part;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.TryCatch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the {@link Part}s of a function that is too large for one method. Working upwards, it
 * cuts the largest runs of statements out of any statement that is over the limit, so that small
 * loops stay whole.
 */
public final class Splitting {
  /** What calling a part costs, in operations. A run must be well over that to be worth cutting. */
  private static final int CALL_SIZE = 10;

  private record Run(List<Stmt> statements, int size) {}

  private final FunctionTemplate template;
  private final boolean speculates;
  private final int limit;

  /** By their first statements. */
  private final Map<Stmt, Part> parts = new HashMap<>();

  /** Plans for the entry's code to shrink to about the given share of what it is without parts. */
  public Splitting(EntryPoint entry, boolean speculates, double share) {
    this.template = entry.template;
    this.speculates = speculates;
    this.limit = Math.max(4 * CALL_SIZE, (int) (whole(entry.root()) * share));
    reduce(entry.root());
  }

  @Nullable Part partAt(Stmt first) {
    return parts.get(first);
  }

  private int whole(Node node) {
    return Usage.size(node, speculates, this::whole);
  }

  /** Returns the size that is left. A handler could not see what a part had assigned. */
  private int reduce(Node node) {
    if (node instanceof Expr || node instanceof TryCatch) {
      return whole(node);
    }
    Map<Node, Integer> sizes = new HashMap<>();
    int size =
        Usage.size(
            node,
            speculates,
            child -> {
              int left = reduce(child);
              sizes.put(child, left);
              return left;
            });
    if (size <= limit) {
      return size;
    }
    List<Run> runs = runsOf(node, sizes);
    runs.sort((a, b) -> b.size - a.size);
    for (Run run : runs) {
      boolean isAll = node instanceof Part whole && run.statements.size() == whole.body.length;
      if (size > limit && !isAll && run.size > 2 * CALL_SIZE) {
        parts.put(
            run.statements.getFirst(), new Part(template, run.statements.toArray(new Stmt[0])));
        size -= run.size - CALL_SIZE;
      }
    }
    return size;
  }

  /** The stretches of children that could each be one part. */
  private List<Run> runsOf(Node node, Map<Node, Integer> sizes) {
    boolean inSequence = node instanceof Block || node instanceof Part;
    List<Run> runs = new ArrayList<>();
    List<Stmt> run = new ArrayList<>();
    int size = 0;
    for (Node child : node.children()) {
      int own = sizes.getOrDefault(child, 0);
      boolean movable =
          child instanceof Stmt && !(template.isCoroutine && new Usage(child).suspends);
      if (!run.isEmpty() && (!inSequence || !movable || size + own > limit)) {
        runs.add(new Run(List.copyOf(run), size));
        run.clear();
        size = 0;
      }
      if (movable) {
        run.add((Stmt) child);
        size += own;
      }
    }
    if (!run.isEmpty()) {
      runs.add(new Run(List.copyOf(run), size));
    }
    return runs;
  }
}
