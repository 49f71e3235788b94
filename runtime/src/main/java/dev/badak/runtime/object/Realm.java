package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A global object with its own set of built-ins. Making one makes almost nothing. */
public final class Realm {
  public final Agent agent;
  public final JsObject global;

  private final @Nullable JsObject[] intrinsics = new JsObject[Intrinsic.ALL.size()];
  private final Map<String, Cell> lexicals = new HashMap<>();
  private final Map<Class<?>, Object> attachments = new HashMap<>();
  private @Nullable ArrayDeque<Runnable> ownJobs;
  private @Nullable Shape arrayShape;
  private @Nullable Shape objectShape;
  @Nullable JsError spareOverflow;

  /** Whether {@code eval} and the {@code Function} constructors may make code from strings. */
  public boolean allowsEval = true;

  Realm(Agent agent, @Nullable Function<JsObject, HostGlobal> makeGlobal) {
    this.agent = agent;
    JsObject prototype = intrinsic(Intrinsic.OBJECT_PROTOTYPE);
    this.global = makeGlobal == null ? JsObject.create(prototype) : makeGlobal.apply(prototype);
    global.put("globalThis", global, Attributes.HIDDEN);
    for (Intrinsic intrinsic : Intrinsic.ALL) {
      String name = intrinsic.globalName();
      if (name != null) {
        global.putLazy(name, new Pending(intrinsic), Attributes.HIDDEN);
      }
    }
    global.put("Infinity", Double.POSITIVE_INFINITY, Attributes.NONE);
    global.put("NaN", Double.NaN, Attributes.NONE);
    global.put("undefined", UNDEFINED, Attributes.NONE);
  }

  @SuppressWarnings("EnumOrdinal") // The table is indexed by it, and is never stored.
  public JsObject intrinsic(Intrinsic intrinsic) {
    int index = intrinsic.ordinal();
    JsObject object = intrinsics[index];
    return object != null ? object : make(intrinsic, index);
  }

  private JsObject make(Intrinsic intrinsic, int index) {
    StackRoom.ensureAmple();
    JsObject object = agent.library.create(this, intrinsic);
    object.defer(new Pending(intrinsic));
    intrinsics[index] = object;
    return object;
  }

  public JsFunction function(Intrinsic intrinsic) {
    return (JsFunction) intrinsic(intrinsic);
  }

  /** A new, empty, ordinary object. */
  public JsObject newObject() {
    if (objectShape == null) {
      objectShape = Shape.root(intrinsic(Intrinsic.OBJECT_PROTOTYPE), Layout.initial());
    }
    return objectShape.allocate();
  }

  /** The shape of an array with no named properties. */
  public Shape arrayShape() {
    if (arrayShape == null) {
      arrayShape = Shape.root(intrinsic(Intrinsic.ARRAY_PROTOTYPE), JsArray.class);
    }
    return arrayShape;
  }

  /** The value must not be undefined or null. */
  public JsObject prototypeOfPrimitive(Object value) {
    return intrinsic(
        Strings.isString(value)
            ? Intrinsic.STRING_PROTOTYPE
            : Numbers.isNumber(value)
                ? Intrinsic.NUMBER_PROTOTYPE
                : value instanceof Boolean
                    ? Intrinsic.BOOLEAN_PROTOTYPE
                    : value instanceof Symbol
                        ? Intrinsic.SYMBOL_PROTOTYPE
                        : Intrinsic.BIGINT_PROTOTYPE);
  }

  /** From now on the jobs of its promises wait for {@link #runOwnJobs}, not for the agent. */
  public void keepOwnJobs() {
    ownJobs = new ArrayDeque<>();
  }

  public boolean keepsOwnJobs() {
    return ownJobs != null;
  }

  public void enqueueJob(Runnable job, @Nullable AsyncContext kept) {
    if (ownJobs == null) {
      agent.enqueueJob(job, kept);
    } else {
      ownJobs.add(job);
    }
  }

  public void runOwnJobs() {
    while (ownJobs != null && !ownJobs.isEmpty()) {
      agent.interrupts.poll();
      ownJobs.remove().run();
    }
  }

  /** ECMA-262 #sec-hostensurecancompilestrings */
  public void requireEvalAllowed() {
    if (!allowsEval) {
      throw Errors.of(
          Intrinsic.EVAL_ERROR_PROTOTYPE,
          "Code generation from strings disallowed for this context");
    }
  }

  /** Whether the global object supplies a variable of this name. */
  public boolean hasGlobal(String name) {
    return global instanceof HostGlobal own ? own.binds(name) : global.has(name);
  }

  /** A {@code let}, {@code const} or class that some script declared at its top level. */
  public @Nullable Cell lexical(String name) {
    return lexicals.get(name);
  }

  public Map<String, Cell> lexicals() {
    return Map.copyOf(lexicals);
  }

  public void declareLexical(String name, boolean writable) {
    NamedProperties.toDictionary(global).forget(name);
    lexicals.put(name, new Cell(null, writable ? Attributes.WRITABLE : Attributes.NONE));
  }

  /** State that a part of the engine keeps for each realm, by its class; null until attached. */
  public <T> @Nullable T attachment(Class<T> type) {
    return type.cast(attachments.get(type));
  }

  public <T> T attach(Class<T> type, T state) {
    attachments.put(type, state);
    return state;
  }

  /** An intrinsic that is not made yet, or whose properties are not. */
  private final class Pending extends LazyValue implements Deferred {
    private final Intrinsic intrinsic;

    Pending(Intrinsic intrinsic) {
      this.intrinsic = intrinsic;
    }

    @Override
    protected Object create() {
      return intrinsic(intrinsic);
    }

    @Override
    public boolean covers(Object key) {
      return true;
    }

    @Override
    public void defineOn(JsObject object) {
      agent.library.populate(Realm.this, intrinsic, object);
    }
  }
}
