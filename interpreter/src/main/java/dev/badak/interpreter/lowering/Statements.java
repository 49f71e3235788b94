package dev.badak.interpreter.lowering;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.JumpTarget;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.statement.Block;
import dev.badak.interpreter.statement.If;
import dev.badak.interpreter.statement.Jump;
import dev.badak.interpreter.statement.Labelled;
import dev.badak.interpreter.statement.Throw;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Realm;
import java.util.ArrayList;
import java.util.List;

/** Lowers statements. */
final class Statements {
  private final Lowering lowering;

  Statements(Lowering lowering) {
    this.lowering = lowering;
  }

  /** The functions that a list of statements declares directly. */
  static List<Statement.FunctionDeclaration> functionsOf(List<Statement> body) {
    List<Statement.FunctionDeclaration> functions = new ArrayList<>();
    for (Statement statement : body) {
      Statement item = statement;
      while (item instanceof Statement.Labelled labelled) {
        item = labelled.body();
      }
      if (item instanceof Statement.FunctionDeclaration function) {
        functions.add(function);
      }
    }
    return functions;
  }

  /** What a function or class that is bound to the variable is called. */
  static String displayName(String variable) {
    return variable.equals(Variable.DEFAULT_EXPORT) ? "default" : variable;
  }

  Expr closureOf(Statement.FunctionDeclaration declaration) {
    String name = displayName(declaration.name());
    return lowering.expressions.closure(declaration.function(), name, name);
  }

  void hoistFunctions(List<Statement> body, List<Stmt> out) {
    for (Statement.FunctionDeclaration declaration : functionsOf(body)) {
      out.add(
          lowering.variables.initialize(
              requireNonNull(lowering.variables.find(declaration.name())), closureOf(declaration)));
    }
  }

  void lowerAll(List<Statement> body, List<Stmt> out) {
    lowering.disposals.around(
        body,
        out,
        inner -> {
          for (Statement statement : body) {
            inner.add(lower(statement));
          }
        });
  }

  Stmt lower(Statement statement) {
    return lower(statement, List.of());
  }

  private Stmt lower(Statement statement, List<String> labels) {
    int mark = lowering.mark();
    Stmt lowered =
        switch (statement) {
          case Statement.Empty _, Statement.Debugger _ -> new Block();
          case Statement.ExpressionStatement s ->
              lowering.completionSlot < 0
                  ? lowering.expressions.effect(s.expression())
                  : Nodes.set(lowering.completionSlot, lowering.value(s.expression()));
          case Statement.Block s ->
              lowering.variables.within(
                  s.scope(),
                  out -> {
                    hoistFunctions(s.body(), out);
                    lowerAll(s.body(), out);
                  });
          case Statement.Declaration s -> declaration(s);
          case Statement.FunctionDeclaration s ->
              s.alsoVar().applies()
                  ? lowering.names.storeVar(s.name(), lowering.variables.load(0, s.name()))
                  : new Block();
          case Statement.ClassDeclaration s -> define(s.name(), s.literal());
          case Statement.ExportDefault s -> define(Variable.DEFAULT_EXPORT, s.value());
          case Statement.If s -> valued(isLongChain(s) ? flatten(s) : choice(s));
          case Statement.While s -> valued(new Loops(lowering, labels).lower(s));
          case Statement.DoWhile s -> valued(new Loops(lowering, labels).lower(s));
          case Statement.For s -> valued(new Loops(lowering, labels).lower(s));
          case Statement.ForEach s -> valued(new Loops(lowering, labels).lower(s));
          case Statement.Switch s -> valued(new Switches(lowering).lower(s));
          case Statement.Labelled s -> labelled(s, labels);
          case Statement.Break s -> lowering.control.jump(s.label(), false);
          case Statement.Continue s -> lowering.control.jump(s.label(), true);
          case Statement.Return s -> returns(s);
          case Statement.Throw s -> new Throw(s.position(), lowering.value(s.value()));
          case Statement.Try s -> valued(attempt(s));
          case Statement.With s -> valued(with(s));
          case Statement.FieldDefinition s -> new Classes(lowering).defineField(s);
          case Statement.StaticBlock s -> new Classes(lowering).runStaticBlock(s);
        };
    lowering.release(mark);
    return lowered;
  }

  private Stmt choice(Statement.If statement) {
    return new If(
        lowering.value(statement.test()),
        lower(statement.then()),
        statement.otherwise() == null ? new Block() : lower(statement.otherwise()));
  }

  private static boolean isLongChain(Statement.If first) {
    int links = 0;
    for (Statement.If link = first; link.otherwise() instanceof Statement.If next; link = next) {
      if (++links == Chain.PIECE) {
        return true;
      }
    }
    return false;
  }

  /** Makes a list of an {@code else if} chain, in which each branch jumps to the end. */
  private Stmt flatten(Statement.If first) {
    JumpTarget end = new JumpTarget();
    List<Stmt> out = new ArrayList<>();
    Statement rest = first;
    for (; rest instanceof Statement.If link; rest = link.otherwise()) {
      out.add(new If(lowering.value(link.test()), Nodes.block(lower(link.then()), new Jump(end))));
    }
    if (rest != null) {
      out.add(lower(rest));
    }
    return new Labelled(Block.of(out), end);
  }

  /** A statement whose completion value is undefined unless something inside gives it one. */
  private Stmt valued(Stmt statement) {
    return lowering.completionSlot < 0
        ? statement
        : Nodes.block(Nodes.set(lowering.completionSlot, Nodes.undefined()), statement);
  }

  private Stmt define(String name, Expression value) {
    Expr named = lowering.expressions.named(value, displayName(name));
    return lowering.names.initialize(new Expression.Identifier(value.position(), name), named);
  }

  private Stmt declaration(Statement.Declaration declaration) {

    boolean isVar = declaration.kind() == Variable.Kind.VAR;
    Patterns patterns = new Patterns(lowering, !isVar);
    List<Stmt> out = new ArrayList<>();
    for (Pattern.Element declarator : declaration.declarators()) {
      if (Disposals.isResource(declaration.kind())) {
        Expr value =
            patterns.valueFor(declarator.target(), requireNonNull(declarator.initializer()));
        patterns.bind(
            declarator.target(),
            lowering.disposals.acquire(declaration.position(), declaration.kind(), value),
            out);
      } else if (declarator.initializer() != null) {
        patterns.declare(declarator.target(), declarator.initializer(), out);
      } else if (!isVar) {
        patterns.bind(declarator.target(), Nodes.undefined(), out);
      }
    }
    return Block.of(out);
  }

  private Stmt labelled(Statement.Labelled statement, List<String> outer) {
    List<String> labels = new ArrayList<>(outer);
    labels.add(statement.label());
    return switch (statement.body()) {
      case Statement.Labelled _,
          Statement.While _,
          Statement.DoWhile _,
          Statement.For _,
          Statement.ForEach _ ->
          lower(statement.body(), labels);
      default -> {
        JumpTarget exit = new JumpTarget();
        yield new Labelled(
            lowering.control.inside(labels, false, exit, null, () -> lower(statement.body())),
            exit);
      }
    };
  }

  private Stmt returns(Statement.Return statement) {
    if (statement.value() == null) {
      return lowering.control.returns(Nodes.undefined());
    }
    Expr value = lowering.value(statement.value());
    Suspensions suspensions = new Suspensions(lowering, statement.position());
    return lowering.control.returns(
        suspensions.inAsyncGenerator() ? suspensions.await(value) : value);
  }

  private Stmt attempt(Statement.Try statement) {
    Statement.Block finalizer = statement.finalizer();
    if (finalizer == null) {
      return catching(statement);
    }
    return lowering.control.protect(
        () -> catching(statement),
        _ -> {
          if (lowering.completionSlot < 0) {
            return lower(finalizer);
          }
          int saved = lowering.newSlot();
          return Nodes.block(
              Nodes.set(saved, Nodes.local(lowering.completionSlot)),
              valued(lower(finalizer)),
              Nodes.set(lowering.completionSlot, Nodes.local(saved)));
        });
  }

  private Stmt catching(Statement.Try statement) {
    Stmt body = lower(statement.block());
    Statement.Catch clause = statement.handler();
    if (clause == null) {
      return body;
    }
    int thrown = lowering.newSlot();
    return lowering.control.tryCatch(
        body,
        thrown,
        valued(
            lowering.variables.within(
                clause.scope(),
                out -> {
                  if (clause.parameter() != null) {
                    new Patterns(lowering, true).bind(clause.parameter(), Nodes.local(thrown), out);
                  }
                  out.add(lower(clause.body()));
                })));
  }

  private Stmt with(Statement.With statement) {
    Realm realm = lowering.realm;
    List<Stmt> before = new ArrayList<>();
    int object =
        lowering.keep(
            new RuntimeCall(
                statement.position(),
                "ToObject",
                values -> Conversions.toObject(realm, values[0]),
                lowering.value(statement.object())),
            before);
    before.add(
        lowering.variables.within(
            statement.scope(),
            out -> {
              out.add(
                  lowering.variables.initialize(
                      requireNonNull(statement.scope().own(Variable.DYNAMIC_OBJECT)),
                      Nodes.local(object)));
              out.add(lower(statement.body()));
            }));
    return Block.of(before);
  }
}
