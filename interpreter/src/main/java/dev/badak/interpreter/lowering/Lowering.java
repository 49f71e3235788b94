package dev.badak.interpreter.lowering;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.scope.Scope;
import dev.badak.interpreter.cache.WriteCache;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.GetProperty;
import dev.badak.interpreter.module.Binding;
import dev.badak.runtime.object.Realm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of lowering one function, and the parts that do the work. */
final class Lowering {
  final Unit unit;
  final Realm realm;
  final FunctionTemplate template;
  final Variables variables;
  final Names names;
  final Control control;
  final Expressions expressions;
  final Statements statements;
  final Disposals disposals;

  /** A class is strict even inside a sloppy function. */
  boolean strict;

  /** What the methods that are being lowered belong to; see {@link StackEntry#typeName}. */
  String owner = "Object";

  /** In a script or eval code, holds the value of the last expression statement. */
  int completionSlot = -1;

  /** See {@link FunctionBody#receivedSlot}. */
  int receivedSlot = -1;

  /** Slots are handed out and taken back like a stack. */
  private int nextSlot = Frame.FIRST_PARAMETER;

  private int frameSize = Frame.FIRST_PARAMETER;

  Lowering(Unit unit, FunctionTemplate template, @Nullable Scope outer, boolean strict) {
    this.unit = unit;
    this.realm = unit.realm;
    this.template = template;
    this.strict = strict;
    this.variables = new Variables(this, outer);
    this.names = new Names(this);
    this.control = new Control(this);
    this.expressions = new Expressions(this);
    this.statements = new Statements(this);
    this.disposals = new Disposals(this);
  }

  int newSlot() {
    frameSize = Math.max(frameSize, ++nextSlot);
    return nextSlot - 1;
  }

  /** A slot that nothing lowered so far has used. */
  int unusedSlot() {
    return frameSize++;
  }

  int mark() {
    return nextSlot;
  }

  /** Frees the slots taken since the mark. */
  void release(int mark) {
    nextSlot = mark;
  }

  int frameSize() {
    return frameSize;
  }

  /** Adds a statement that keeps the value in a new slot. */
  int keep(Expr value, List<Stmt> out) {
    int slot = newSlot();
    out.add(Nodes.set(slot, value));
    return slot;
  }

  /** Lowers a subexpression. */
  Expr value(Expression expression) {
    return expressions.lower(expression);
  }

  Expr get(int position, Expr object, Object key) {
    Binding export = Modules.exportOf(object, key);
    return export != null
        ? Modules.load(position, export)
        : new GetProperty(template, position, object, key);
  }

  WriteCache.Mode writeMode() {
    return strict ? WriteCache.Mode.STRICT : WriteCache.Mode.SLOPPY;
  }

  /** Makes the function a coroutine. */
  void reserveReceivedSlots() {
    receivedSlot = newSlot();
    newSlot();
  }
}
