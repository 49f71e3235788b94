package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.code.Stress;
import dev.badak.compiler.ir.Check;
import dev.badak.compiler.ir.Condition;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Node;
import dev.badak.runtime.interrupt.Flag;
import dev.badak.runtime.interrupt.PollSite;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.object.Undetectable;
import dev.badak.runtime.operation.Comparison;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.speculation.Assumption;
import dev.badak.runtime.value.Strings;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Emits the values for one node at a time: its checks, its conversions and its calls to Java. */
final class Assembler extends Flow {
  /** A node that has been guessed wrong this often takes its generic form. */
  private static final int MAX_MISSES = 2;

  private static final Routine IS_RAISED = new Routine(Flag.class, "isRaised", Effect.READS);
  private static final Routine SURVIVES_STRESS =
      new Routine(Stress.class, "survives", Effect.WRITES);
  private static final Routine POLL = new Routine(PollSite.class, "poll", Effect.WRITES);

  private static final Routine TO_BOOLEAN =
      new Routine(Conversions.class, "toBoolean", Effect.NONE);

  private static final Routine TRUTHY = new Routine(FastPaths.class, "truthy", Effect.NONE);
  private static final Routine TRUTHY_OBJECT =
      new Routine(FastPaths.class, "truthyObject", Effect.NONE);
  private static final Routine TRUTHY_ANY = new Routine(FastPaths.class, "truthyAny", Effect.NONE);

  final Realm realm;

  /** Whether anything emitted so far may run JavaScript. */
  boolean runsJavaScript;

  private final @Nullable Stress stress;

  private @Nullable Check lastCheck;

  Assembler(Graph graph, Inlining function, boolean stressed) {
    super(graph, function);
    this.realm = function.template.realm;
    this.stress = stressed ? new Stress() : null;
  }

  Value parameter(int local, Class<?> type) {
    return emit(Op.PARAMETER, type, Effect.READS, local);
  }

  Value constant(@Nullable Object value) {
    return graph.constant(value);
  }

  /** Makes the node the one that the following values belong to. */
  void at(Node node) {
    origin = new Origin(function.template, node, function.callSite);
  }

  Origin origin() {
    return origin;
  }

  Node node() {
    return origin.node();
  }

  boolean guesses() {
    return function.speculates && node().misses < MAX_MISSES;
  }

  /** Whether what has not changed so far may be taken for a constant. */
  boolean folds() {
    return function.speculates && graph.uses(Option.CONSTANT_FOLDING);
  }

  /** What the object is known to hold in the place, if anything. */
  @Nullable Value remembered(Object place, Value object) {
    return graph.uses(Option.LOAD_ELIMINATION) ? facts.valueAt(place, object) : null;
  }

  /** Makes sure that there is a checkpoint, just before the node if need be. */
  void before(Node node) {
    if (checkpoint == null) {
      checkpoint = new Checkpoint(function, node, false, null, FrameState.Returned.AS_IS);
    }
  }

  /** Records that the current node has done something observable, and has the value. */
  Value done(Value result) {
    checkpoint = new Checkpoint(function, node(), true, result, FrameState.Returned.AS_IS);
    stress();
    return result;
  }

  void stress() {
    if (stress != null) {
      guard(call(SURVIVES_STRESS, constant(stress)), blameless("forced by stress mode"));
    }
  }

  Value poll() {
    return call(POLL, constant(realm.agent.interrupts.site()));
  }

  /** Relies on the assumption from here on; false if it no longer holds. */
  boolean assume(@Nullable Assumption assumption) {
    if (assumption != null && assumption.holds()) {
      graph.assumptions.add(assumption);
      ensureValid();
    }
    return assumption != null && assumption.holds();
  }

  /** Relies on the lookup, and on what it has found. */
  boolean holds(@Nullable Lookup lookup) {
    return function.speculates
        && lookup != null
        && assume(lookup.valid())
        && (lookup.cell() == null || assume(lookup.cell().unchanged()));
  }

  /** The shape that the value has here, if that is known without a check. */
  @Nullable Shape shapeOf(Value value) {
    Shape shape = facts.shapeOf(value);
    if (shape != null) {
      return shape;
    }
    shape = value.constant() instanceof JsObject known ? known.shape : facts.lastShapeOf(value);
    return shape != null
            && function.speculates
            && graph.uses(Option.STABLE_SHAPES)
            && assume(shape.stable())
        ? shape
        : null;
  }

  void ensureValid() {
    if (mayBeInvalid) {
      mayBeInvalid = false;
      guard(not(call(IS_RAISED, constant(graph.discarded))), blameless("code invalidated"));
    }
  }

  /** A check that counts against the current node if it fails. */
  Check check(String reason) {
    FrameState state = state();
    if (lastCheck == null
        || lastCheck.state() != state
        || lastCheck.origin() != origin
        || !lastCheck.reason().equals(reason)) {
      Node node = node();
      int misses = node.misses + 1;
      lastCheck =
          new Check(state, origin, reason, () -> node.misses = Math.max(node.misses, misses));
    }
    return lastCheck;
  }

  private Check blameless(String reason) {
    return new Check(state(), origin, reason, null);
  }

  private FrameState state() {
    if (isDead()) {
      before(node());
    }
    return requireNonNull(checkpoint, "no point to resume at").state();
  }

  void guard(Value condition, String reason) {
    if (!Boolean.TRUE.equals(condition.constant())) {
      guard(condition, check(reason));
    }
  }

  private void guard(Value condition, Check check) {
    if (condition.isConstant()) {
      end(Op.DEOPTIMIZE, null).check = check;
    } else {
      emit(Op.GUARD, void.class, Effect.CHECKS, null, condition).check = check;
    }
  }

  /**
   * Goes on only if the condition is true; otherwise jumps to the label or, with none, deoptimises.
   */
  void require(Value condition, @Nullable Label otherwise, String reason) {
    if (otherwise == null) {
      guard(condition, reason);
    } else {
      jumpUnless(condition, otherwise);
    }
  }

  /** Leaves for the interpreter. The result only lets the caller carry on, dead. */
  Value deoptimize(String reason) {
    guard(constant(false), reason);
    return constant(UNDEFINED);
  }

  /** Leaves out code that has never run; {@code learn} notes that it now has. */
  void prune(Runnable learn) {
    guard(constant(false), new Check(state(), origin, "code not reached before", learn));
  }

  /** The value as an instance of the class; see {@link #require}. */
  Value narrow(Value value, Class<?> type, @Nullable Label otherwise, String reason) {
    Value object = box(value);
    if (otherwise != null || isInstance(object, type) != null) {
      require(instanceOf(object, type), otherwise, reason);
      return cast(object, type);
    }
    return checked(Op.CHECK_CLASS, type, object, reason);
  }

  Value narrow(Value value, Class<?> type, String reason) {
    return narrow(value, type, null, reason);
  }

  Value cast(Value value, Class<?> type) {
    return type.isAssignableFrom(value.type)
        ? value
        : emit(Op.CAST, type, Effect.NONE, null, value);
  }

  Value instanceOf(Value value, Class<?> type) {
    Boolean known = isInstance(value, type);
    return known != null
        ? constant(known)
        : emit(Op.INSTANCE_OF, boolean.class, Effect.NONE, type, box(value));
  }

  /** Null if only running the code can tell. */
  private @Nullable Boolean isInstance(Value value, Class<?> type) {
    if (value.isConstant()) {
      return type.isInstance(value.data);
    }
    Value bare = value.stripped();
    if (bare.rep != Rep.REFERENCE) {
      return bare.rep == Rep.BOOLEAN && type == Boolean.class;
    }
    Shape shape = facts.lastShapeOf(value);
    Class<?> known = shape != null ? shape.layout.type() : value.type;
    if (type.isAssignableFrom(known)) {
      return true;
    }
    return (!known.isAssignableFrom(type) || value.isString) ? Boolean.FALSE : null;
  }

  Value checked(Op op, Class<?> type, Value input, String reason) {
    Value value = emit(op, type, Effect.CHECKS, null, input);
    value.check = check(reason);
    return value;
  }

  Value box(Value value) {
    if (value.rep == Rep.REFERENCE) {
      return value;
    } else if (value.isConstant()) {
      return graph.boxed(value);
    } else if (value.op == Op.TO_INT || value.op == Op.TO_DOUBLE) {
      return box(value.inputs[0]);
    }
    return emit(Op.BOX, Object.class, Effect.NONE, null, value);
  }

  /** The value as it was before it was boxed, if it was. */
  Value unwrap(Value value) {
    return value.op == Op.BOX ? value.inputs[0] : value.isConstant() ? constant(value.data) : value;
  }

  Value toInt(Value given) {
    Value value = unwrap(given);
    if (value.op == Op.TO_DOUBLE && value.inputs[0].rep == Rep.INT) {
      return value.inputs[0];
    }
    return value.rep == Rep.INT
        ? value
        : checked(Op.TO_INT, int.class, value.rep == Rep.DOUBLE ? value : box(value), "not an int");
  }

  Value toDouble(Value given) {
    Value value = unwrap(given);
    if (value.rep == Rep.INT) {
      return value.constant() instanceof Integer integer
          ? constant(integer.doubleValue())
          : emit(Op.TO_DOUBLE, double.class, Effect.NONE, null, value);
    }
    return value.rep == Rep.DOUBLE
        ? value
        : checked(Op.TO_DOUBLE, double.class, box(value), "not a number");
  }

  /** {@code source} is the node that gave the value. */
  Value toBoolean(Value given, Expr source) {
    Value value = unwrap(given);
    if (value.isConstant()) {
      return constant(value.data != null && Conversions.toBoolean(value.data));
    } else if (value.rep == Rep.REFERENCE && hasUndetectables()) {
      return call(TO_BOOLEAN, value);
    } else if (JsObject.class.isAssignableFrom(value.type)) {
      return constant(true);
    }
    return value.rep == Rep.BOOLEAN
        ? value
        : emit(
            Op.TO_BOOLEAN,
            boolean.class,
            Effect.NONE,
            source.testedOther || !function.speculates
                ? TRUTHY_ANY
                : source.testedObject ? TRUTHY_OBJECT : TRUTHY,
            value);
  }

  /** Whether some object is falsy, and loosely equal to null. */
  boolean hasUndetectables() {
    return Undetectable.existsIn(realm.agent);
  }

  Value not(Value condition) {
    if (condition.constant() instanceof Boolean truth) {
      return constant(!truth);
    }
    return condition.op == Op.NOT
        ? condition.inputs[0]
        : emit(Op.NOT, boolean.class, Effect.NONE, null, condition);
  }

  /** Compares two numbers of one representation. */
  Value compare(Condition condition, Value left, Value right) {
    if (left.constant() instanceof Integer a && right.constant() instanceof Integer b) {
      return constant(Comparison.valueOf(condition.name()).apply(a.doubleValue(), b.doubleValue()));
    }
    return emit(Op.COMPARE, boolean.class, Effect.NONE, condition, left, right);
  }

  /** Whether the value is the very object, which is no number. */
  Value is(Value given, @Nullable Object object) {
    Value value = unwrap(given);
    if (value.isConstant()) {
      return constant(value.data == object);
    } else if (object instanceof Boolean truth && value.rep == Rep.BOOLEAN) {
      return truth ? value : not(value);
    }
    boolean cannotBe =
        value.rep != Rep.REFERENCE
            || (object == null
                ? value.op == Op.NEW
                : !value.type.isInstance(object) || (value.isString && !Strings.isString(object)));
    return cannotBe ? constant(false) : same(value, graph.reference(object));
  }

  Value same(Value left, Value right) {
    return emit(Op.COMPARE, boolean.class, Effect.NONE, Condition.EQUAL, box(left), box(right));
  }

  Value inBounds(Value index, Value length) {
    if (index.constant() instanceof Integer known) {
      return known < 0 ? constant(false) : compare(Condition.LESS, index, length);
    }
    return emit(Op.IN_BOUNDS, boolean.class, Effect.NONE, null, index, length);
  }

  Value primitive(Primitive primitive, Value... inputs) {
    return emit(Op.PRIMITIVE, primitive.result.type, Effect.NONE, primitive, inputs);
  }

  Value get(Member field, Value object) {
    return emit(
        Op.GET_FIELD, field.type(), field.isFinal() ? Effect.NONE : Effect.READS, field, object);
  }

  /**
   * What the object holds in the place: as last read or written, or else as {@code read} gives it.
   */
  Value recall(Object place, Value object, Supplier<Value> read) {
    Value value = remembered(place, object);
    if (value == null) {
      value = read.get();
      facts = facts.afterRead(place, object, value);
    }
    return value;
  }

  void put(Member field, Value object, Value value) {
    emit(
        Op.PUT_FIELD,
        void.class,
        Effect.WRITES,
        field,
        object,
        field.type().isPrimitive() ? value : box(value));
  }

  Value length(Class<?> arrayType, Value array) {
    return emit(Op.ARRAY_LENGTH, int.class, Effect.NONE, arrayType, array);
  }

  Value load(Class<?> arrayType, Value array, Value index, Effect effect) {
    Class<?> element = arrayType.getComponentType();
    return emit(
        Op.ARRAY_LOAD,
        element == byte.class ? int.class : element,
        effect,
        arrayType,
        array,
        index);
  }

  void store(Class<?> arrayType, Value array, Value index, Value value) {
    emit(
        Op.ARRAY_STORE,
        void.class,
        Effect.WRITES,
        arrayType,
        array,
        index,
        arrayType == Object[].class ? box(value) : value);
  }

  /** An {@code Object[]} of the values; {@code fixed} if nothing will ever change it. */
  Value array(List<Value> values, boolean fixed) {
    if (values.isEmpty() && fixed) {
      return constant(Code.NO_ARGUMENTS);
    }
    Value[] boxed = new Value[values.size()];
    Arrays.setAll(boxed, i -> box(values.get(i)));
    return emit(Op.NEW_ARRAY, Object[].class, Effect.ALLOCATES, fixed ? true : null, boxed);
  }

  /** Calls Java, boxing where it takes objects. After {@link Effect#ANY}, call {@link #done}. */
  Value call(Routine routine, Value... arguments) {
    return call(routine, routine.effect, arguments);
  }

  /** The same, where the builder knows better than the routine what it can do. */
  Value call(Routine routine, Effect effect, Value... arguments) {
    Routine.Signature signature = routine.signature();
    Value[] inputs = new Value[arguments.length];
    Arrays.setAll(
        inputs,
        i -> signature.parameters().get(i).isPrimitive() ? arguments[i] : box(arguments[i]));
    boolean constructs = routine.name.equals(Routine.CONSTRUCTOR);
    Class<?> type =
        constructs
            ? routine.owner
            : signature.returns() == char.class ? int.class : signature.returns();
    Value call = emit(constructs ? Op.NEW : Op.CALL, type, effect, routine, inputs);
    call.isString = type == String.class;
    if (effect.mayThrow()) {
      call.origin = origin;
      call.pad = catcher == null || isDead() ? null : catcher.padFor(block);
    }
    if (effect == Effect.ANY) {
      runsJavaScript = true;
      facts = facts.lasting();
      mayBeInvalid = true;
      checkpoint = null;
    }
    return call;
  }
}
