package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.Condition;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.expression.Call;
import dev.badak.interpreter.expression.Seen;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.BuiltinCode;
import dev.badak.runtime.object.ArraySite;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds one call of a built-in: as a few instructions for the hottest, or as a static call. */
final class BuiltinCalls {
  private static final Routine POP = new Routine(FastPaths.class, "pop", Effect.WRITES);

  private static final Routine SLICE = new Routine(Strings.class, "slice", Effect.ALLOCATES);
  private static final Routine FLOOR = new Routine(FastPaths.class, "floorToInt", Effect.NONE);
  private static final Routine ROUND = new Routine(Numbers.class, "round", Effect.NONE);
  private static final Routine FROUND = new Routine(FastPaths.class, "fround", Effect.NONE);
  private static final Routine LEADING_ZEROS =
      new Routine(Integer.class, "numberOfLeadingZeros", Effect.NONE);

  private final GraphBuilder builder;
  private final Assembler as;
  private final Value self;
  private final Arguments arguments;

  BuiltinCalls(GraphBuilder builder, Value self, Arguments arguments) {
    this.builder = builder;
    this.as = builder.as;
    this.self = self;
    this.arguments = arguments;
  }

  Value call(BuiltinCode code, boolean isConstructor) {
    BuiltinCode.Signature signature = code.signature();
    Value result = as.guesses() && arguments.count() >= 0 ? intrinsic(signature.name()) : null;
    if (result != null) {
      return result;
    }
    List<Value> inputs =
        new ArrayList<>(
            List.of(as.constant(as.realm), isConstructor ? as.constant(UNDEFINED) : self));
    for (int i = 0; i < signature.arity(); i++) {
      inputs.add(arguments.get(as, i));
    }
    Class<?>[] parameters = new Class<?>[inputs.size() + (signature.arity() < 0 ? 1 : 0)];
    Arrays.fill(parameters, Object.class);
    parameters[0] = Realm.class;
    if (signature.arity() < 0) {
      parameters[2] = Object[].class;
      inputs.add(arguments.asList(as));
    }
    Routine bridge =
        Routine.known(
            code.getClass(), signature.bridge(), Effect.ANY, signature.returns(), parameters);
    if (signature.pure() && hasPrimitiveInputs(signature.name())) {
      return as.call(bridge, Effect.THROWS, inputs.toArray(new Value[0]));
    }
    result = as.done(as.call(bridge, inputs.toArray(new Value[0])));
    if (signature.name().equals("FunctionPrototype.bind") && arguments.count() > 0) {
      builder.calls.bindings.put(
          result, new CallBuilder.Binding(self, requireNonNull(arguments.values())));
    }
    return result;
  }

  private boolean hasPrimitiveInputs(String name) {
    boolean primitive =
        arguments.count() >= 0 && (name.startsWith("MathObject.") || isPrimitive(self));
    for (int i = 0; primitive && i < arguments.count(); i++) {
      primitive = isPrimitive(arguments.get(as, i));
    }
    return primitive;
  }

  private boolean isPrimitive(Value value) {
    return value.isString || as.unwrap(value).rep != Rep.REFERENCE;
  }

  /** Null if it has built nothing. */
  private @Nullable Value intrinsic(String name) {
    int count = arguments.count();
    if (name.startsWith("ArrayCallbacks.")) {
      return as.graph.uses(Option.ARRAY_CALLBACKS)
          ? TraversalBuilder.build(
              builder, name.substring("ArrayCallbacks.".length()), self, arguments)
          : null;
    } else if (!as.graph.uses(Option.INTRINSICS)) {
      return null;
    } else if (name.startsWith("DataViewPrototype.")) {
      return DataViews.build(
          builder, name.substring("DataViewPrototype.".length()), self, arguments);
    } else if (name.startsWith("MathObject.")) {
      return count == 0 ? null : math(name.substring("MathObject.".length()));
    }
    return switch (name) {
      case "FunctionPrototype.call" ->
          builder.calls.callValue(
              as.narrow(self, JsFunction.class, "not a function"),
              arguments.get(as, 0),
              Arguments.of(requireNonNull(arguments.values()).subList(Math.min(1, count), count)),
              null);
      case "FunctionPrototype.apply" -> count == 2 ? applyToLiteral() : null;
      case "BigIntConstructor.asIntN", "BigIntConstructor.asUintN" ->
          builder.bigInts.truncate(
              arguments.get(as, 0), arguments.get(as, 1), name.endsWith("IntN"));
      case "StringPrototype.charCodeAt" -> count == 1 && givesInts() ? codeUnit() : null;
      case "StringPrototype.charAt" ->
          count == 1 && as.node().misses == 0
              ? as.call(ElementBuilder.ONE_CHARACTER, codeUnit())
              : null;
      case "StringPrototype.substring", "StringPrototype.slice" ->
          (count == 1 || count == 2) && as.node().misses == 0 ? substring() : null;
      case "StringConstructor.fromCharCode" ->
          count != 1
              ? null
              : as.call(
                  ElementBuilder.ONE_CHARACTER,
                  as.primitive(Primitive.IAND, integer(0), as.constant(0xFFFF)));
      case "ArrayPrototype.push" ->
          count == 1 && as.assume(as.realm.agent.plainPrototypes) ? push() : null;
      case "ArrayPrototype.pop" -> as.assume(as.realm.agent.plainPrototypes) ? pop() : null;
      case "TypedArrayPrototype.length" -> {
        Value length =
            TypedArrays.fastLength(
                as, as.narrow(self, JsTypedArray.class, "not a typed array"), null);
        as.guard(as.compare(Condition.GREATER, length, as.constant(0)), "not a plain typed array");
        yield length;
      }
      default -> null;
    };
  }

  /** Nothing can have changed an array that is written as the call's last argument. */
  private @Nullable Value applyToLiteral() {
    CallBuilder.Literal literal = builder.calls.literals.get(arguments.get(as, 1));
    return literal != null
            && as.node() instanceof Call call
            && call.operand(call.arity() - 1) == literal.node()
        ? builder.calls.callValue(
            as.narrow(self, JsFunction.class, "not a function"),
            arguments.get(as, 0),
            Arguments.of(literal.elements()),
            null)
        : null;
  }

  private boolean givesInts() {
    return as.node() instanceof Call call && !call.sawWideResult;
  }

  private Value codeUnit() {
    return builder.elements.codeUnit(self, as.toInt(arguments.get(as, 0)), null);
  }

  /** For ends that are in range and in order, where the two methods agree. */
  private Value substring() {
    builder.comparisons.requireString(self, null);
    Value length = as.call(PropertyBuilder.STRING_LENGTH, self);
    Value start = as.toInt(arguments.get(as, 0));
    Value end = arguments.count() == 1 ? length : as.toInt(arguments.get(as, 1));
    as.guard(as.compare(Condition.GREATER_EQUAL, start, as.constant(0)), "out of bounds");
    as.guard(as.compare(Condition.LESS_EQUAL, start, end), "out of bounds");
    as.guard(as.compare(Condition.LESS_EQUAL, end, length), "out of bounds");
    Value slice = as.call(SLICE, self, start, end);
    slice.isString = true;
    return slice;
  }

  private Value push() {
    Value array = as.narrow(self, JsArray.class, "not an array");
    builder.elements.put(
        array,
        as.get(Fields.LENGTH, array),
        arguments.get(as, 0),
        as.node() instanceof Call call ? call.elementKinds : 0);
    return as.done(as.get(Fields.LENGTH, array));
  }

  private Value pop() {
    Value last = as.call(POP, as.narrow(self, JsArray.class, "not an array"));
    as.guard(as.not(as.is(last, null)), "not a dense array");
    builder.elements.forgetElements();
    return as.done(last);
  }

  /** {@code new Array()} or {@code new Array(length)}; null for the other forms. */
  @Nullable Value newArray(ArraySite site) {
    int count = arguments.count();
    LiteralBuilder literals = new LiteralBuilder(builder);
    if (!literals.allocatesInLine() || count < 0 || count > 1) {
      return null;
    }
    Value length = count == 0 ? as.constant(0) : as.toInt(arguments.get(as, 0));
    return literals.holes(site, length);
  }

  private @Nullable Value math(String name) {
    boolean binary =
        name.equals("min") || name.equals("max") || name.equals("pow") || name.equals("imul");
    if (arguments.count() != (binary ? 2 : 1)) {
      return null;
    }
    Value a = arguments.get(as, 0);
    Value b = binary ? arguments.get(as, 1) : a;
    boolean expectsInt = givesInts() && as.node().misses == 0;
    if (expectsInt && name.equals("abs") && a.rep != Rep.DOUBLE) {
      Value magnitude = javaMath(name, as.toInt(a));
      as.guard(as.compare(Condition.GREATER_EQUAL, magnitude, as.constant(0)), "int overflow");
      return magnitude;
    }
    boolean onInts = a.rep == Rep.INT && b.rep == Rep.INT;
    Value result =
        switch (name) {
          case "imul" -> as.primitive(Primitive.IMUL, integer(0), integer(1));
          case "clz32" -> as.call(LEADING_ZEROS, integer(0));
          case "fround" -> as.call(FROUND, as.toDouble(a));
          case "round" -> onInts ? a : as.call(ROUND, as.toDouble(a));
          case "floor", "ceil" -> onInts ? a : rounded(name, as.toDouble(a), expectsInt);
          case "abs", "sqrt" -> javaMath(name, as.toDouble(a));
          case "min", "max", "pow" ->
              onInts && !name.equals("pow")
                  ? javaMath(name, a, b)
                  : javaMath(name, as.toDouble(a), as.toDouble(b));
          default -> null;
        };
    return result != null && expectsInt && !name.equals("sqrt") && !name.equals("fround")
        ? as.toInt(result)
        : result;
  }

  /**
   * Where the result is an int and the operand is positive, flooring is the JVM's own conversion.
   */
  private Value rounded(String name, Value number, boolean expectsInt) {
    if (!expectsInt || !name.equals("floor")) {
      return javaMath(name, number);
    }
    Value floor = as.call(FLOOR, number);
    as.guard(
        as.not(as.compare(Condition.EQUAL, floor, as.constant(Integer.MIN_VALUE))), "not an int");
    return floor;
  }

  private Value integer(int index) {
    Value argument = arguments.get(as, index);
    return builder.numbers.truncated(argument, argument.rep == Rep.INT ? Seen.INT : Seen.NUMBER);
  }

  private Value javaMath(String name, Value... inputs) {
    Class<?>[] parameters = new Class<?>[inputs.length];
    Arrays.fill(parameters, inputs[0].rep.type);
    return as.call(
        Routine.known(Math.class, name, Effect.NONE, inputs[0].rep.type, parameters), inputs);
  }
}
