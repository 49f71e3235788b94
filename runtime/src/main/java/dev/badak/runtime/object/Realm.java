package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A global object with its own set of built-ins. Making one makes almost nothing. */
public final class Realm {
  public final Agent agent;
  public final JsObject global;

  private final @Nullable JsObject[] intrinsics = new JsObject[Intrinsic.ALL.size()];
  private final Map<String, Cell> lexicals = new HashMap<>();
  private final Map<Class<?>, Object> attachments = new HashMap<>();
  private @Nullable Shape arrayShape;
  private @Nullable Shape objectShape;
  @Nullable JsError spareOverflow;

  Realm(Agent agent) {
    this.agent = agent;
    this.global = JsObject.create(intrinsic(Intrinsic.OBJECT_PROTOTYPE));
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

  /** A {@code let}, {@code const} or class that some script declared at its top level. */
  public @Nullable Cell lexical(String name) {
    return lexicals.get(name);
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
