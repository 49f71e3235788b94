package dev.badak.compiler.ir;

import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.interrupt.Flag;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.speculation.Assumption;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One unit of compilation. Its blocks are ordered so that only a loop's back-edge goes backwards.
 */
public final class Graph {
  public final EntryPoint entry;
  public final List<BasicBlock> blocks = new ArrayList<>();

  /** What must still hold when the code is installed, and whose end discards it. */
  public final Set<Assumption> assumptions = new LinkedHashSet<>();

  public final Set<FunctionTemplate> inlined = new LinkedHashSet<>();

  /** Empty unless someone listens for them. */
  public final Set<EngineEvent.InliningDecided> decisions = new LinkedHashSet<>();

  /**
   * Whether other realms exist, so that the code must make sure that its own is the current one.
   */
  public boolean switchesRealm;

  /** For code that starts from a frame, the slots that it assigns; the frame keeps the others. */
  public @Nullable BitSet changingSlots;

  /**
   * Raised when the code is discarded. The code tests it on entry, and before it relies on an
   * assumption after a call.
   */
  public final Flag discarded = new Flag();

  /**
   * For a function that calls itself, what its body takes: the callee, the receiver, the arguments.
   */
  public @Nullable List<Parameter> parameters;

  private final IdentityHashMap<@Nullable Object, Value> references = new IdentityHashMap<>();
  private final Map<Object, Value> numbers = new HashMap<>();
  private int valueCount;
  private int visit;

  public Graph(EntryPoint entry) {
    this.entry = entry;
  }

  public int valueCount() {
    return valueCount;
  }

  public void add(BasicBlock block) {
    block.index = blocks.size();
    blocks.add(block);
  }

  /** A value that is in no block yet. */
  public Value newValue(
      Op op, Class<?> type, Effect effect, @Nullable Object data, Value... inputs) {
    return new Value(valueCount++, op, type, effect, data, inputs);
  }

  /** A constant, unboxed if it is a number or a boolean. */
  public Value constant(@Nullable Object value) {
    Class<?> type =
        value instanceof Integer
            ? int.class
            : value instanceof Double
                ? double.class
                : value instanceof Boolean
                    ? boolean.class
                    : value instanceof Long ? long.class : null;
    if (type == null) {
      return reference(value);
    }
    return numbers.computeIfAbsent(value, key -> newValue(Op.CONSTANT, type, Effect.NONE, key));
  }

  /** A constant object. */
  public Value reference(@Nullable Object value) {
    Value known = references.get(value);
    if (known == null) {
      Class<?> type = value == null ? Object.class : value.getClass();
      while (!Modifier.isPublic(type.getModifiers()) || type.isHidden()) {
        type = type.getSuperclass();
      }
      known = newValue(Op.CONSTANT, type, Effect.NONE, value);
      known.isString = value != null && Strings.isString(value);
      references.put(value, known);
    }
    return known;
  }

  /** The constant that a constant is as an object. */
  public Value boxed(Value constant) {
    return reference(constant.data instanceof Double number ? Numbers.box(number) : constant.data);
  }

  /** Visits every phi and value. */
  public void forEachValue(Consumer<Value> action) {
    for (BasicBlock block : blocks) {
      block.phis.forEach(action);
      block.values.forEach(action);
    }
  }

  /** Visits each frame state that is in use, once. */
  public void forEachState(Consumer<FrameState> action) {
    visit++;
    for (BasicBlock block : blocks) {
      visitStates(block.entryCheck, action);
      for (Value value : block.values) {
        visitStates(value.check, action);
      }
    }
  }

  private void visitStates(@Nullable Check check, Consumer<FrameState> action) {
    for (FrameState state = check == null ? null : check.state();
        state != null && state.visit != visit;
        state = state.caller) {
      state.visit = visit;
      action.accept(state);
    }
  }

  /** Removes the values that have been replaced, and has their users use the replacements. */
  public void applyReplacements() {
    for (BasicBlock block : blocks) {
      block.phis.removeIf(value -> value.replacement != null);
      block.values.removeIf(value -> value.replacement != null);
    }
    forEachValue(
        value -> {
          for (int i = 0; i < value.inputs.length; i++) {
            value.inputs[i] = value.inputs[i].resolved();
          }
        });
    forEachState(
        state -> {
          for (int i = 0; i < state.values.length; i++) {
            Value value = state.values[i];
            state.values[i] = value == null ? null : value.stripped();
          }
        });
  }

  /** Whether the optimisation is switched on. Options never change, so any thread may ask. */
  public boolean uses(Option optimisation) {
    return entry.template.realm.agent.options.isOn(optimisation);
  }
}
