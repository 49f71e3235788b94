package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.NULL;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.ClassLiteral;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.PropertyName;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.cache.WriteCache;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.Do;
import dev.badak.interpreter.expression.Internal;
import dev.badak.interpreter.expression.MakeClosure;
import dev.badak.interpreter.expression.Not;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.SetLocal;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.interpreter.statement.If;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Symbol;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers classes (ECMA-262 #sec-runtime-semantics-classdefinitionevaluation). */
final class Classes {
  private final Lowering lowering;
  private final Variables variables;
  private final Literals literals;

  Classes(Lowering lowering) {
    this.lowering = lowering;
    this.variables = lowering.variables;
    this.literals = new Literals(lowering);
  }

  /** An anonymous class is named after {@code key}. */
  Expr lower(ClassLiteral literal, Supplier<Expr> key) {
    Expr name = literal.name() == null ? key.get() : Nodes.constant(literal.name());
    String debugName =
        name instanceof Constant constant && constant.value != null
            ? Errors.describe(constant.value)
            : "";
    int constructor = lowering.newSlot();
    boolean wasStrict = lowering.strict;
    String outerOwner = lowering.owner;
    lowering.strict = true;
    lowering.owner = debugName;
    Stmt definition =
        variables.within(
            literal.scope(),
            out -> {
              declarePrivateNames(literal.scope(), debugName, out);
              out.add(
                  Nodes.set(
                      constructor,
                      new MakeClosure(
                          lowering.template,
                          lowering.unit.function(literal.constructor(), debugName, debugName, null),
                          variables.heapScope())));
              int prototype =
                  lowering.keep(
                      new RuntimeCall(
                          literal.position(),
                          "DefineClass",
                          values -> define((Closure) values[0], values[1], literal, values[2]),
                          Nodes.local(constructor),
                          name,
                          literal.heritage() == null
                              ? Nodes.undefined()
                              : lowering.value(literal.heritage())),
                      out);
              for (ClassLiteral.Part member : literal.members()) {
                int mark = lowering.mark();
                defineMember(member, constructor, prototype, out);
                lowering.release(mark);
              }
              finish(literal, constructor, prototype, out);
            });
    lowering.strict = wasStrict;
    lowering.owner = outerOwner;
    return new Do(definition, Nodes.local(constructor));
  }

  private void declarePrivateNames(Scope scope, String className, List<Stmt> out) {
    for (Variable variable : scope.variables()) {
      boolean isBrand =
          variable.name().equals(Variable.BRAND) || variable.name().equals(Variable.STATIC_BRAND);
      if (isBrand || variable.kind() == Variable.Kind.PRIVATE_FIELD) {
        String description = isBrand ? className : variable.name();
        out.add(
            variables.initialize(
                variable,
                new RuntimeCall(0, "NewPrivateName", _ -> Symbol.privateName(description))));
      }
    }
  }

  /** Links the constructor to its heritage and to a new prototype, which it returns. */
  private static JsObject define(
      Closure constructor, Object name, ClassLiteral literal, Object heritage) {
    JsObject parent = constructor.realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE);
    if (heritage == NULL) {
      parent = null;
    } else if (literal.heritage() != null) {
      if (!JsFunction.isConstructor(heritage)) {
        throw Errors.typeError(
            "Class extends value " + Errors.describe(heritage) + " is not a constructor or null");
      }
      Object inherited = ((JsObject) heritage).get("prototype");
      if (!(inherited instanceof JsObject) && inherited != NULL) {
        throw Errors.typeError(
            "Class extends value does not have valid prototype property "
                + Errors.describe(inherited));
      }
      parent = inherited instanceof JsObject object ? object : null;
      constructor.setPrototypeOf((JsObject) heritage);
    }
    JsObject prototype = JsObject.create(parent);
    prototype.becomeDictionary();
    prototype.put("constructor", constructor, Attributes.HIDDEN);
    constructor.becomeDictionary();
    constructor.put(
        "name", Keys.functionName(Conversions.toPropertyKey(name)), Attributes.CONFIGURABLE);
    constructor.put("prototype", prototype, Attributes.NONE);
    constructor.setHome(prototype);
    constructor.setSourceRange(literal.position(), literal.end());
    return prototype;
  }

  private void defineMember(
      ClassLiteral.Part member, int constructor, int prototype, List<Stmt> out) {
    switch (member) {
      case ClassLiteral.FieldKey key ->
          out.add(
              variables.initialize(
                  requireNonNull(variables.find(key.variable())), literals.toKey(key.key())));
      case ClassLiteral.Method method -> {
        int home = method.isStatic() ? constructor : prototype;
        if (method.key() instanceof PropertyName.Private name) {
          out.add(
              definePrivate(requireNonNull(variables.find(name.name())), method.function(), home));
        } else {
          literals.defineMethod(home, method.key(), method.function(), Attributes.HIDDEN, out);
        }
      }
    }
  }

  /** A private method lives in the class's scope; instances carry only the class's brand. */
  private Stmt definePrivate(Variable variable, FunctionLiteral function, int home) {
    Expr method = literals.method(function, Nodes.constant(variable.name()), Nodes.local(home));
    FunctionLiteral.Kind kind = function.kind();
    return variables.initialize(
        variable,
        kind == FunctionLiteral.Kind.METHOD
            ? method
            : new RuntimeCall(
                function.position(),
                "PrivateAccessor",
                values -> {
                  Accessor known =
                      values[0] instanceof Accessor pair ? pair : new Accessor(null, null);
                  JsFunction half = (JsFunction) values[1];
                  return kind == FunctionLiteral.Kind.GETTER
                      ? new Accessor(half, known.setter())
                      : new Accessor(known.getter(), half);
                },
                variables.peek(variable),
                method));
  }

  private void finish(ClassLiteral literal, int constructor, int prototype, List<Stmt> out) {
    Scope scope = literal.scope();
    if (literal.instanceInitializer() != null) {
      out.add(
          RuntimeCall.statement(
              0,
              "SetInitializer",
              values -> ((Closure) values[0]).setInitializer(values[1]),
              Nodes.local(constructor),
              initializer(
                  literal.instanceInitializer(),
                  "<instance_members_initializer>",
                  scope.own(Variable.BRAND),
                  Nodes.local(prototype))));
    }
    Variable ownName = literal.name() == null ? null : scope.own(literal.name());
    if (ownName != null) {
      out.add(variables.initialize(ownName, Nodes.local(constructor)));
    }
    Variable staticBrand = scope.own(Variable.STATIC_BRAND);
    if (staticBrand != null) {
      out.add(brand(lowering, Nodes.local(constructor), staticBrand));
    }
    if (literal.staticInitializer() != null) {
      out.add(runStatic(literal.staticInitializer(), constructor));
    }
  }

  private Expr initializer(
      FunctionLiteral function, String name, @Nullable Variable brand, Expr home) {
    return Literals.withHome(
        function,
        new MakeClosure(
            lowering.template,
            lowering.unit.function(function, name, name, brand),
            variables.heapScope()),
        home);
  }

  private Stmt runStatic(FunctionLiteral function, int constructor) {
    return new Evaluate(
        Nodes.call(
            function.position(),
            Nodes.local(constructor),
            initializer(function, "<static_initializer>", null, Nodes.local(constructor))));
  }

  Stmt runStaticBlock(Statement.StaticBlock block) {
    return runStatic(block.function(), Frame.THIS);
  }

  Stmt defineField(Statement.FieldDefinition field) {
    Supplier<Expr> key =
        field.key() instanceof PropertyName.Computed computed
            ? () -> lowering.value(computed.expression())
            : literals.key(field.key(), List.of());
    Expr value =
        field.initializer() == null
            ? Nodes.undefined()
            : lowering.expressions.named(
                field.initializer(),
                field.key() instanceof PropertyName.Private name
                    ? () -> Nodes.constant(name.name())
                    : key);
    return new Evaluate(
        Places.write(
            lowering,
            field.position(),
            Nodes.local(Frame.THIS),
            key.get(),
            value,
            WriteCache.Mode.DEFINE));
  }

  static Stmt brand(Lowering lowering, Expr object, Variable brand) {
    return new Evaluate(
        Places.write(
            lowering,
            lowering.template.position(),
            object,
            lowering.variables.load(0, brand),
            Nodes.constant(true),
            WriteCache.Mode.DEFINE));
  }

  /** ECMA-262 #sec-initializeinstanceelements */
  static Stmt initializeFields(Lowering lowering, int position, Expr constructor, int instance) {
    int initializer = lowering.newSlot();
    return new If(
        new Not(
            Nodes.isUndefined(
                new SetLocal(
                    initializer,
                    new Internal(position, Internal.Kind.FIELD_INITIALIZER, constructor)))),
        new Evaluate(Nodes.call(position, Nodes.local(instance), Nodes.local(initializer))));
  }
}
