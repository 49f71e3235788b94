package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Statement;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Compare;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.interpreter.statement.Switch;
import dev.badak.runtime.operation.Comparison;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Lowers {@code switch} to a table of ints: the cases themselves, or the number of the one that
 * matches.
 */
final class Switches {
  /** From this many, a hash table beats comparing strings one by one. */
  private static final int MANY_STRINGS = 8;

  private final Lowering lowering;
  private final TreeMap<Integer, Integer> table = new TreeMap<>();

  Switches(Lowering lowering) {
    this.lowering = lowering;
  }

  Stmt lower(Statement.Switch statement) {
    List<Stmt> before = new ArrayList<>();
    int value = lowering.keep(lowering.value(statement.discriminant()), before);
    List<Statement.Case> cases = statement.cases();
    before.add(
        lowering.variables.within(
            statement.scope(),
            out -> {
              int fallback = cases.size();
              for (int i = 0; i < cases.size(); i++) {
                lowering.statements.hoistFunctions(cases.get(i).body(), out);
                fallback = cases.get(i).test() == null ? i : fallback;
              }
              Expr selector = selector(cases, value, out);
              JumpTarget exit = new JumpTarget();
              Stmt[] clauses = new Stmt[cases.size()];
              Arrays.setAll(
                  clauses,
                  i ->
                      lowering.control.inside(
                          List.of(),
                          true,
                          exit,
                          null,
                          () ->
                              lowering.variables.within(
                                  null,
                                  body ->
                                      lowering.statements.lowerAll(cases.get(i).body(), body))));
              out.add(
                  new Switch(
                      selector,
                      ints(table.keySet()),
                      ints(table.values()),
                      fallback,
                      clauses,
                      exit));
            }));
    return Block.of(before);
  }

  private Expr selector(List<Statement.Case> cases, int value, List<Stmt> out) {
    int chosen = lowering.newSlot();
    Map<Integer, Expr> tests = new LinkedHashMap<>();
    Map<Object, Integer> constants = new HashMap<>();
    boolean allInts = true;
    boolean allStrings = true;
    for (int i = 0; i < cases.size(); i++) {
      Expression written = cases.get(i).test();
      if (written != null) {
        Expr test = lowering.value(written);
        Object constant = test instanceof Constant known ? known.value : null;
        allInts &= constant instanceof Integer;
        allStrings &= constant instanceof String;
        constants.putIfAbsent(constant == null ? UNDEFINED : constant, i);
        tests.put(i, test);
      }
    }
    if (allInts) {
      constants.forEach((key, clause) -> table.put((Integer) key, clause));
      return Nodes.local(value);
    }
    if (allStrings && constants.keySet().stream().allMatch(key -> Strings.onlyUnit(key) >= 0)) {
      constants.forEach((key, clause) -> table.put(Strings.onlyUnit(key), clause));
      return new Internal(0, Internal.Kind.ONLY_UNIT, Nodes.local(value));
    }
    tests.keySet().forEach(clause -> table.put(clause, clause));
    if (allStrings && tests.size() >= MANY_STRINGS) {
      return new Internal(
          0, Internal.Kind.SELECT_STRING, Nodes.local(value), Nodes.constant(constants));
    }
    out.add(Nodes.set(chosen, Nodes.constant(-1)));
    JumpTarget found = new JumpTarget();
    List<Stmt> search = new ArrayList<>();
    tests.forEach(
        (clause, test) ->
            search.add(
                new If(
                    new Compare(test.position, Comparison.STRICT_EQUAL, Nodes.local(value), test),
                    Nodes.block(Nodes.set(chosen, Nodes.constant(clause)), new Jump(found)))));
    out.add(new Labelled(Block.of(search), found));
    return Nodes.local(chosen);
  }

  private static int[] ints(Collection<Integer> values) {
    int[] ints = new int[values.size()];
    int i = 0;
    for (int value : values) {
      ints[i++] = value;
    }
    return ints;
  }
}
