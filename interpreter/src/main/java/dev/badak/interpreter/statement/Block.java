package dev.badak.interpreter.statement;

import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Node;
import dev.badak.interpreter.execution.Resumption;
import dev.badak.interpreter.execution.Stmt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements in order. */
public final class Block extends Stmt {
  public final Stmt[] body;

  public Block(Stmt... body) {
    super(body.length == 0 ? 0 : body[0].position);
    this.body = body;
  }

  /** The statements as one, with nested blocks flattened. */
  public static Stmt of(List<Stmt> statements) {
    List<Stmt> flat = new ArrayList<>(statements.size());
    for (Stmt statement : statements) {
      if (statement instanceof Block block) {
        Collections.addAll(flat, block.body);
      } else {
        flat.add(statement);
      }
    }
    return flat.size() == 1 ? flat.getFirst() : new Block(flat.toArray(new Stmt[0]));
  }

  public static boolean isEmpty(Stmt statement) {
    return statement instanceof Block block && block.body.length == 0;
  }

  @Override
  protected @Nullable Object execute(Frame frame) {
    return runFrom(body, 0, frame);
  }

  @Override
  protected @Nullable Object resumeIn(int child, Frame frame, Resumption point) {
    Object completion = body[child].resume(frame, point);
    return completion != null ? completion : runFrom(body, child + 1, frame);
  }

  @Override
  public Node[] children() {
    return body;
  }
}
