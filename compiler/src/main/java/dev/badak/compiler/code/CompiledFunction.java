package dev.badak.compiler.code;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Origin;
import dev.badak.interpreter.execution.CodePosition;
import dev.badak.interpreter.execution.CompiledCode;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.execution.Frame;
import dev.badak.interpreter.execution.FunctionBody;
import dev.badak.interpreter.execution.FunctionCode;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.interpreter.execution.Stmt;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.interrupt.Flag;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.speculation.Dependent;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated class. Such a class overrides one method with the compiled body: the
 * {@code callK} of the function's own arity, {@link #invoke} if it needs more than that gives, or
 * {@link #run} if it starts from a frame. The others here lead to that one.
 */
public abstract class CompiledFunction extends CompiledCode implements Dependent {
  /** The arity of a body that overrides {@link #invoke}. */
  public static final int VARIADIC = -1;

  /** The arity of a body that overrides {@link #run}. */
  public static final int FROM_FRAME = -2;

  static {
    // Generated code calls the built-ins of Node's API too, which no descriptor can name.
    Module module = CompiledFunction.class.getModule();
    if (module.getLayer() != null) {
      for (Module other : module.getLayer().modules()) {
        module.addReads(other);
      }
    }
  }

  /** Told when the code misbehaves. */
  public interface Observer {
    void exited(CompiledFunction code, ExitPoint exit);

    void invalidated(CompiledFunction code, String reason);

    /** A call has passed what the parameters of a recursive body cannot take. */
    void misfit(CompiledFunction code);
  }

  /** What a generated class is defined with. Its initialiser sets {@code instance}. */
  public static final class Parts {
    public final @Nullable Object[] constants;
    public @Nullable CompiledFunction instance;
    final EntryPoint entry;
    final Flag discarded;
    final List<FunctionTemplate> inlined;
    final List<ExitPoint> exits;
    final List<Origin> origins;
    final Observer observer;

    public Parts(
        Graph graph,
        @Nullable Object[] constants,
        List<ExitPoint> exits,
        List<Origin> origins,
        Observer observer) {
      this.entry = graph.entry;
      this.discarded = graph.discarded;
      this.inlined = List.copyOf(graph.inlined);
      this.constants = constants;
      this.exits = exits;
      this.origins = origins;
      this.observer = observer;
    }

    /** Loads the class, into this package. */
    public CompiledFunction define(byte[] classFile) {
      try {
        MethodHandles.lookup().defineHiddenClassWithClassData(classFile, this, true);
      } catch (IllegalAccessException impossible) {
        throw new LinkageError("cannot define compiled code", impossible);
      }
      return requireNonNull(instance);
    }

    public static Parts of(MethodHandles.Lookup generated) throws IllegalAccessException {
      return MethodHandles.classData(generated, "_", Parts.class);
    }
  }

  public final EntryPoint entry;
  public final List<FunctionTemplate> inlined;

  /** See {@link Graph#discarded}. */
  public final Flag discarded;

  /** How often it has been left through a failed check. */
  public int exitCount;

  final Observer observer;
  private final List<ExitPoint> exits;

  /** By the line numbers of the generated method, from 1. */
  private final List<Origin> origins;

  private final boolean callable;

  protected CompiledFunction(Parts parts) {
    super(parts.entry.template);
    this.entry = parts.entry;
    this.discarded = parts.discarded;
    this.inlined = parts.inlined;
    this.exits = parts.exits;
    this.origins = parts.origins;
    this.observer = parts.observer;
    this.callable = !template.isClassConstructor();
  }

  /** Which method the compiled body of the entry overrides. */
  public static int arityOf(EntryPoint entry) {
    FunctionBody body = entry.template.body();
    if (entry.kind != EngineEvent.Entry.CALL) {
      return FROM_FRAME;
    }
    return body.parameterCount() > 4
            || body.argumentsSlot() >= 0
            || body.newTargetSlot() >= 0
            || entry.template.isClassConstructor()
        ? VARIADIC
        : body.parameterCount();
  }

  /** A constant in each generated class, so that HotSpot folds {@link #adapt} away. */
  protected abstract int arity();

  public @Nullable Object run(Frame frame) {
    throw new IllegalStateException("this code is entered by a call");
  }

  @Override
  public final @Nullable Object enter(Frame frame) {
    Agent agent = template.realm.agent;
    return agent.realm == template.realm ? run(frame) : inOwnRealm(() -> Stmt.resultOf(run(frame)));
  }

  @Override
  public Object invoke(JsFunction callee, Object self, Object newTarget, Object[] arguments) {
    return adapt(
        callee,
        self,
        arg(arguments, 0),
        arg(arguments, 1),
        arg(arguments, 2),
        arg(arguments, 3),
        4);
  }

  @Override
  public final Object callN(JsFunction callee, Object self, Object[] arguments) {
    return callable
        ? invoke(callee, self, UNDEFINED, arguments)
        : super.callN(callee, self, arguments);
  }

  @Override
  public Object call0(JsFunction callee, Object self) {
    return adapt(callee, self, UNDEFINED, UNDEFINED, UNDEFINED, UNDEFINED, 0);
  }

  @Override
  public Object call1(JsFunction callee, Object self, Object a) {
    return adapt(callee, self, a, UNDEFINED, UNDEFINED, UNDEFINED, 1);
  }

  @Override
  public Object call2(JsFunction callee, Object self, Object a, Object b) {
    return adapt(callee, self, a, b, UNDEFINED, UNDEFINED, 2);
  }

  @Override
  public Object call3(JsFunction callee, Object self, Object a, Object b, Object c) {
    return adapt(callee, self, a, b, c, UNDEFINED, 3);
  }

  @Override
  public Object call4(JsFunction callee, Object self, Object a, Object b, Object c, Object d) {
    return adapt(callee, self, a, b, c, d, 4);
  }

  private Object adapt(
      JsFunction callee, Object self, Object a, Object b, Object c, Object d, int count) {
    return switch (arity()) {
      case 0 -> call0(callee, self);
      case 1 -> call1(callee, self, a);
      case 2 -> call2(callee, self, a, b);
      case 3 -> call3(callee, self, a, b, c);
      case 4 -> call4(callee, self, a, b, c, d);
      default -> callN(callee, self, pack(a, b, c, d, count));
    };
  }

  /** The entry test of code that may be called from another realm. */
  public final boolean needsDetour() {
    return discarded.isRaised() || template.realm.agent.realm != template.realm;
  }

  /** What a call goes to instead when it fails the entry test. */
  public final FunctionCode detour(JsFunction callee) {
    if (discarded.isRaised()) {
      callee.code = template.code();
      return (FunctionCode) callee.code;
    }
    return new FunctionCode(template) {
      @Override
      public Object invoke(JsFunction function, Object self, Object newTarget, Object[] arguments) {
        return inOwnRealm(() -> CompiledFunction.this.invoke(function, self, newTarget, arguments));
      }
    };
  }

  /** What a call goes to instead when its arguments do not fit the body's parameters. */
  public final FunctionCode misfit(JsFunction callee) {
    StackRoom.ensure();
    observer.misfit(this);
    return detour(callee);
  }

  private Object inOwnRealm(Supplier<Object> body) {
    Agent agent = template.realm.agent;
    Realm caller = agent.realm;
    agent.realm = template.realm;
    try {
      return body.get();
    } finally {
      agent.realm = caller;
    }
  }

  /** Begins to leave through an exit. The body then adds its live values and resumes. */
  public final Bailout leave(int exit) {
    return new Bailout(this, exits.get(exit));
  }

  public final List<ExitPoint> exits() {
    return exits;
  }

  /** The frames that a line of the generated method stands for. */
  public final List<CodePosition> framesAt(int line) {
    return line < 1 || line > origins.size()
        ? List.of()
        : origins.get(line - 1).frames(entry.isRegion());
  }

  @Override
  public final void invalidate(String reason) {
    if (!discarded.isRaised()) {
      observer.invalidated(this, reason);
      discarded.set(true);
    }
  }
}
