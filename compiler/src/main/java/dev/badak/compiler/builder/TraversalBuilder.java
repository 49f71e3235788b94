package dev.badak.compiler.builder;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Condition;
import dev.badak.compiler.ir.Continuation;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.cache.KeyedCache;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.expression.Call;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.array.ArraySpecies;
import dev.badak.stdlib.array.Traversal;
import dev.badak.stdlib.array.Traversal.Kind;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds {@code array.map(callback)} and its kin as a loop with the callback inlined in it.
 *
 * <p>The loop is a frame of its own between the caller's and the callback's. A check that fails in
 * it, at a hole for instance, hands its variables to {@link Traversal}, which finishes the run.
 */
final class TraversalBuilder {
  /** How many turns the loop is taken to make, when deciding what to inline in it. */
  private static final int TURNS = 8;

  // The loop's variables. Those from INDEX on change.
  private static final int ARRAY = 0;
  private static final int LENGTH = 1;
  private static final int CALLBACK = 2;
  private static final int THIS_ARG = 3;
  private static final int INDEX = 4;
  private static final int GATHERED = 5;
  private static final int KEPT = 6;
  private static final int ELEMENT = 7;

  private final GraphBuilder builder;
  private final Assembler as;
  private final Call site;
  private final Kind kind;

  private TraversalBuilder(GraphBuilder builder, Call site, Kind kind) {
    this.builder = builder;
    this.as = builder.as;
    this.site = site;
    this.kind = kind;
  }

  /** Null if it has built nothing. */
  static @Nullable Value build(
      GraphBuilder builder, String method, Value self, Arguments arguments) {
    Kind kind =
        switch (method) {
          case "forEach" -> Kind.FOR_EACH;
          case "map" -> Kind.MAP;
          case "filter" -> Kind.FILTER;
          case "every" -> Kind.EVERY;
          case "some" -> Kind.SOME;
          case "find" -> Kind.FIND;
          case "findIndex" -> Kind.FIND_INDEX;
          case "reduce" -> Kind.REDUCE;
          default -> null;
        };
    if (kind == null || !(builder.as.node() instanceof Call site)) {
      return null;
    }
    TraversalBuilder traversal = new TraversalBuilder(builder, site, kind);
    return traversal.isWorthIt(self, arguments.get(builder.as, 0))
        ? traversal.build(self, arguments)
        : null;
  }

  private boolean isWorthIt(Value self, Value callback) {
    FunctionTemplate template =
        callback.constant() instanceof Closure known
            ? known.template
            : VariableBuilder.templateOf(callback);
    return template != null
        && site.elementKinds != 0
        && builder.inliner.wants(template, false, TURNS)
        && (!makesArray() || hasDefaultSpecies(self));
  }

  private boolean makesArray() {
    return kind == Kind.MAP || kind == Kind.FILTER;
  }

  private boolean hasDefaultSpecies(Value self) {
    List<Lookup> grounds = ArraySpecies.groundsOfDefault(as.realm);
    return grounds != null
        && as.shapeOf(self) == as.realm.arrayShape()
        && grounds.stream().allMatch(as::holds)
        && as.assume(as.realm.agent.plainPrototypes);
  }

  private Value build(Value self, Arguments arguments) {
    Value array = as.narrow(self, JsArray.class, "not an array");
    Value length = as.get(Fields.LENGTH, array);
    Value zero = as.constant(0);
    as.guard(as.compare(Condition.GREATER_EQUAL, length, zero), "huge array");
    boolean startsFromFirst = kind == Kind.REDUCE && arguments.count() < 2;
    Value gathered =
        makesArray()
            ? new LiteralBuilder(builder).holes(site.arrays(), kind == Kind.MAP ? length : zero)
            : startsFromFirst
                ? builder.elements.dense(site.elementKinds, array, zero)
                : kind == Kind.REDUCE ? arguments.get(as, 1) : as.constant(kind.outcome());
    Inlining caller = as.function;
    as.function =
        caller.builtIn(
            new Checkpoint(caller, site, true, null, FrameState.Returned.AS_IS),
            builder.inliner.frequency() * TURNS,
            continuation(as.realm, kind),
            array,
            length,
            arguments.get(as, 0),
            kind == Kind.REDUCE ? as.constant(UNDEFINED) : arguments.get(as, 1),
            as.constant(startsFromFirst ? 1 : 0),
            gathered,
            zero,
            null);
    Value result = loop();
    as.function = caller;
    return as.done(result);
  }

  private Value loop() {
    Inlining frame = as.function;
    BitSet changing = new BitSet();
    changing.set(INDEX);
    changing.set(GATHERED, kind == Kind.REDUCE);
    changing.set(KEPT, kind == Kind.FILTER);
    BasicBlock header = builder.statements.header(site, changing);
    @Nullable Value[] atHeader = frame.locals;
    Label end = new Label();
    Label body = new Label();
    Label exhausted = new Label();
    Value index = as.toInt(frame.get(INDEX));
    as.branch(as.compare(Condition.LESS, index, frame.get(LENGTH)), body, exhausted);
    as.bind(exhausted);
    as.jump(end, frame.get(GATHERED));
    as.bind(body);
    Value element = builder.elements.dense(site.elementKinds, frame.get(ARRAY), index);
    frame.set(ELEMENT, element);
    List<Value> passed =
        kind == Kind.REDUCE
            ? List.of(frame.get(GATHERED), element, index, frame.get(ARRAY))
            : List.of(element, index, frame.get(ARRAY));
    Value answer =
        builder.calls.callValue(
            frame.get(CALLBACK), frame.get(THIS_ARG), Arguments.of(passed), null);
    absorb(index, element, answer, end);
    frame.set(INDEX, as.primitive(Primitive.IADD, index, as.constant(1)));
    frame.set(ELEMENT, null);
    as.checkpoint = null;
    builder.statements.backEdge(site, header, atHeader);
    return as.bind(end);
  }

  private void absorb(Value index, Value element, Value answer, Label end) {
    Inlining frame = as.function;
    if (kind == Kind.REDUCE) {
      frame.set(GATHERED, answer);
    } else if (kind == Kind.MAP) {
      builder.elements.put(frame.get(GATHERED), index, answer, resultKind());
    } else if (kind != Kind.FOR_EACH) {
      Label next = new Label();
      Value truth = as.toBoolean(answer, site);
      as.jumpUnless(kind == Kind.EVERY ? as.not(truth) : truth, next);
      if (kind == Kind.FILTER) {
        Value kept = as.toInt(frame.get(KEPT));
        builder.elements.put(frame.get(GATHERED), kept, element, resultKind());
        frame.set(KEPT, as.primitive(Primitive.IADD, kept, as.constant(1)));
      } else {
        as.jump(
            end,
            kind == Kind.FIND
                ? element
                : kind == Kind.FIND_INDEX ? index : as.constant(kind == Kind.SOME));
      }
      as.join(next, null);
    }
  }

  private int resultKind() {
    return KeyedCache.kindOf(Elements.allocate(site.arrays().kind(), 0));
  }

  private static Continuation continuation(Realm realm, Kind kind) {
    return (values, answer) -> {
      int index = (Integer) values[INDEX];
      Traversal rest =
          new Traversal(
                  realm,
                  kind,
                  (JsArray) values[ARRAY],
                  (Integer) values[LENGTH],
                  values[CALLBACK],
                  values[THIS_ARG])
              .having(values[GATHERED], (Integer) values[KEPT]);
      return answer == null
          ? rest.from(index)
          : rest.after(index, requireNonNull(values[ELEMENT]), answer);
    };
  }
}
