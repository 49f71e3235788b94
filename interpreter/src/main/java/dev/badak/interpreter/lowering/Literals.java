package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.ObjectMember;
import dev.badak.grammar.ast.PropertyName;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.cache.WriteCache;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.interpreter.expression.ArrayLiteral;
import dev.badak.interpreter.expression.BinaryMath;
import dev.badak.interpreter.expression.Constant;
import dev.badak.interpreter.expression.ObjectLiteral;
import dev.badak.interpreter.expression.RegExpLiteral;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.interpreter.expression.UnaryMath;
import dev.badak.interpreter.statement.Evaluate;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.value.Keys;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lowers array, object, template and regular expression literals. */
final class Literals {
  /** From this length, an array of constants is copied rather than evaluated. */
  private static final int LONG_ARRAY = 16;

  private final Lowering lowering;
  private final Realm realm;

  Literals(Lowering lowering) {
    this.lowering = lowering;
    this.realm = lowering.realm;
  }

  Expr array(int position, List<Expression> elements) {
    int plain = 0;
    while (plain < elements.size() && !(elements.get(plain) instanceof Expression.Spread)) {
      plain++;
    }
    Expr[] values = new Expr[plain];
    @Nullable Object[] constants = plain < LONG_ARRAY ? null : new Object[plain];
    for (int i = 0; i < plain; i++) {
      values[i] = element(elements.get(i));
      if (constants != null && values[i] instanceof Constant constant) {
        constants[i] = constant.value;
      } else {
        constants = null;
      }
    }
    Expr start =
        new ArrayLiteral(position, realm, constants == null ? values : new Expr[0], constants);
    if (plain == elements.size()) {
      return start;
    }
    List<Stmt> out = new ArrayList<>();
    int array = lowering.keep(start, out);
    for (Expression element : elements.subList(plain, elements.size())) {
      out.add(
          element instanceof Expression.Spread spread
              ? spreadInto(array, spread)
              : append(position, array, element(element)));
    }
    return Nodes.after(out, Nodes.local(array));
  }

  private Expr element(Expression element) {
    return element instanceof Expression.Elision ? Nodes.constant(null) : lowering.value(element);
  }

  private Stmt spreadInto(int array, Expression.Spread spread) {
    Realm owner = realm;
    return RuntimeCall.statement(
        spread.position(),
        "Spread",
        values -> Spreading.appendAll(owner, (JsArray) values[0], values[1], spread),
        Nodes.local(array),
        lowering.value(spread.argument()));
  }

  static Stmt append(int position, int array, Expr element) {
    return RuntimeCall.statement(
        position,
        "Append",
        values -> {
          JsArray target = (JsArray) values[0];
          if (values[1] == null) {
            target.resize(target.length() + 1);
          } else {
            target.append(values[1]);
          }
        },
        Nodes.local(array),
        element);
  }

  /**
   * The leading members with fixed names are allocated at once; the rest are defined one by one.
   */
  Expr object(Expression.ObjectLiteral literal) {
    List<ObjectMember> members = literal.members();
    Map<Object, Expr> fields = new LinkedHashMap<>();
    for (ObjectMember member : members) {
      PropertyName key =
          switch (member) {
            case ObjectMember.Value value -> value.key();
            case ObjectMember.Method method
                when method.function().kind() == FunctionLiteral.Kind.METHOD
                    && !needsHome(method.function()) ->
                method.key();
            default -> null;
          };
      if (!(key instanceof PropertyName.Fixed fixed
              && Conversions.toPropertyKey(fixed.value()) instanceof String name)
          || fields.containsKey(name)) {
        break;
      }
      fields.put(
          name,
          lowering.expressions.named(
              member instanceof ObjectMember.Value value
                  ? value.value()
                  : ((ObjectMember.Method) member).function(),
              name));
    }
    int position = literal.position();
    Realm owner = realm;
    int done = fields.size();
    Expr start;
    if (!members.isEmpty() && members.getFirst() instanceof ObjectMember.Rest first) {
      done = 1;
      start =
          new RuntimeCall(
              position,
              "Spread",
              values -> Access.spread(owner, values[0]),
              lowering.value(first.source()));
    } else {
      start =
          new ObjectLiteral(
              position, realm, fields.keySet().toArray(), fields.values().toArray(new Expr[0]));
    }
    if (done == members.size()) {
      return start;
    }
    List<Stmt> out = new ArrayList<>();
    int object = lowering.keep(start, out);
    for (ObjectMember member : members.subList(done, members.size())) {
      int mark = lowering.mark();
      define(position, object, member, out);
      lowering.release(mark);
    }
    return Nodes.after(out, Nodes.local(object));
  }

  private void define(int position, int object, ObjectMember member, List<Stmt> out) {
    Realm owner = realm;
    switch (member) {
      case ObjectMember.Value value -> {
        Supplier<Expr> key = key(value.key(), out);
        out.add(
            new Evaluate(
                Places.write(
                    lowering,
                    position,
                    Nodes.local(object),
                    key.get(),
                    lowering.expressions.named(value.value(), key),
                    WriteCache.Mode.DEFINE)));
      }
      case ObjectMember.Method method ->
          defineMethod(object, method.key(), method.function(), Attributes.ALL, out);
      case ObjectMember.Prototype prototype ->
          out.add(
              RuntimeCall.statement(
                  position,
                  "SetPrototype",
                  values -> {
                    if (values[1] instanceof JsObject || values[1] == NULL) {
                      ((JsObject) values[0])
                          .setPrototypeOf(values[1] instanceof JsObject parent ? parent : null);
                    }
                  },
                  Nodes.local(object),
                  lowering.value(prototype.value())));
      case ObjectMember.Rest rest ->
          out.add(
              RuntimeCall.statement(
                  position,
                  "CopyProperties",
                  values -> Access.copyData(owner, (JsObject) values[0], values[1], List.of()),
                  Nodes.local(object),
                  lowering.value(rest.source())));
    }
  }

  /** Defines a method, getter or setter of an object literal or a class. */
  void defineMethod(
      int object, PropertyName name, FunctionLiteral function, int attributes, List<Stmt> out) {
    Supplier<Expr> key = key(name, out);
    FunctionLiteral.Kind kind = function.kind();
    out.add(
        RuntimeCall.statement(
            function.position(),
            "DefineMethod",
            values ->
                Access.define(
                    (JsObject) values[0],
                    Conversions.toPropertyKey(values[1]),
                    switch (kind) {
                      case GETTER -> Descriptor.accessor(values[2], null, attributes);
                      case SETTER -> Descriptor.accessor(null, values[2], attributes);
                      default -> Descriptor.data(values[2], attributes);
                    }),
            Nodes.local(object),
            key.get(),
            method(function, key.get(), Nodes.local(object))));
  }

  /** The closure of a method, with its name and home object. */
  Expr method(FunctionLiteral function, Expr key, Expr home) {
    String prefix =
        switch (function.kind()) {
          case GETTER -> "get ";
          case SETTER -> "set ";
          default -> "";
        };
    return withHome(function, lowering.expressions.namedClosure(function, prefix, key), home);
  }

  static Expr withHome(FunctionLiteral function, Expr closure, Expr home) {
    return !needsHome(function)
        ? closure
        : new RuntimeCall(
            function.position(),
            "SetHome",
            values -> {
              ((Closure) values[0]).setHome((JsObject) values[1]);
              return values[0];
            },
            closure,
            home);
  }

  private static boolean needsHome(FunctionLiteral function) {
    return function.scope().own(Variable.FUNCTION) != null;
  }

  /** Evaluates a key once, to a value whose conversion to a property key has no effects. */
  Supplier<Expr> key(PropertyName name, List<Stmt> out) {
    return switch (name) {
      case PropertyName.Fixed fixed -> () -> Nodes.constant(fixed.value());
      case PropertyName.Private hidden -> () -> lowering.variables.load(0, hidden.name());
      case PropertyName.Computed computed -> {
        int slot = lowering.keep(toKey(computed.expression()), out);
        yield () -> Nodes.local(slot);
      }
    };
  }

  Expr toKey(Expression key) {
    return new RuntimeCall(
        key.position(),
        "ToPropertyKey",
        values -> Keys.toValue(Conversions.toPropertyKey(values[0])),
        lowering.value(key));
  }

  Expr template(Expression.Template template) {
    int position = template.position();
    Expr text = Nodes.constant(template.strings().getFirst());
    Chain chain = new Chain(lowering);
    for (int i = 0; i < template.substitutions().size(); i++) {
      text = chain.link(text);
      Expr part =
          new UnaryMath(
              position, UnaryMath.Kind.TO_STRING, lowering.value(template.substitutions().get(i)));
      text =
          i == 0 && template.strings().getFirst().isEmpty()
              ? part
              : new BinaryMath(position, Arithmetic.ADD, text, part);
      String following = template.strings().get(i + 1);
      text =
          following.isEmpty()
              ? text
              : new BinaryMath(position, Arithmetic.ADD, text, Nodes.constant(following));
    }
    return chain.end(text);
  }

  /** ECMA-262 #sec-gettemplateobject */
  static JsArray templateObject(Realm realm, Expression.TaggedTemplate template) {
    JsArray cooked = JsArray.empty(realm);
    template.cooked().forEach(text -> cooked.append(text == null ? UNDEFINED : text));
    JsArray raw = JsArray.copyOf(realm, template.raw());
    raw.restrict(Attributes.WRITABLE | Attributes.CONFIGURABLE);
    cooked.put("raw", raw, Attributes.NONE);
    cooked.restrict(Attributes.WRITABLE | Attributes.CONFIGURABLE);
    return cooked;
  }

  Expr regExp(Expression.RegExpLiteral literal) {
    return new RegExpLiteral(literal.position(), realm, literal.pattern(), literal.flags());
  }
}
