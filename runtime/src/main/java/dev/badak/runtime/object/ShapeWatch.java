package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.ShapeLabel;
import dev.badak.runtime.interrupt.StackRoom;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Names the shapes of an agent, and tells its listeners how they grow. */
public final class ShapeWatch {
  /** Of more fields than this, a label shows the first and the last. */
  private static final int SHOWN_FIELDS = 8;

  private final Agent agent;
  private final Map<Shape, ShapeLabel> labels = new WeakHashMap<>();
  private final Map<Shape, String> abandoned = new WeakHashMap<>();
  private int count;

  private ShapeWatch(Agent agent) {
    this.agent = agent;
  }

  public static ShapeWatch of(Agent agent) {
    ShapeWatch known = agent.attachment(ShapeWatch.class);
    return known != null ? known : agent.attach(ShapeWatch.class, new ShapeWatch(agent));
  }

  public ShapeLabel label(Shape shape) {
    return labels.computeIfAbsent(shape, _ -> new ShapeLabel(++count, typeOf(shape), list(shape)));
  }

  /** {@code replaced} is the branch that was deprecated for it, if one was. */
  void made(Shape shape, @Nullable Shape replaced) {
    if (agent.events.wanted(EngineEvent.ShapeMade.class)) {
      StackRoom.ensureAmple();
      ShapeLabel parent = label(requireNonNull(shape.parent));
      agent.events.emit(
          new EngineEvent.ShapeMade(
              agent.runningPlace(),
              parent,
              describe(requireNonNull(shape.added)),
              label(shape),
              replaced == null ? null : label(replaced)));
    }
  }

  /** Only the first object is told of, since a program may do this to millions. */
  void leftForDictionary(Shape shape, String reason) {
    if (shape.dictionary == null && agent.events.wanted(EngineEvent.ShapeAbandoned.class)) {
      StackRoom.ensure();
      if (abandoned.put(shape, reason) == null) {
        StackRoom.ensureAmple();
        agent.events.emit(
            new EngineEvent.ShapeAbandoned(agent.runningPlace(), label(shape), reason));
      }
    }
  }

  private static String list(Shape shape) {
    StringJoiner text = new StringJoiner(", ").setEmptyValue(shape.dictionary == null ? "" : "*");
    int count = shape.fieldCount();
    for (int i = 0; i < Math.min(count, SHOWN_FIELDS); i++) {
      boolean isLate = count > SHOWN_FIELDS && i >= SHOWN_FIELDS / 2;
      if (isLate && i == SHOWN_FIELDS / 2) {
        text.add("(" + (count - SHOWN_FIELDS) + " more)");
      }
      text.add(describe(shape.field(isLate ? count - SHOWN_FIELDS + i : i)));
    }
    return text.toString();
  }

  public static String describe(Field field) {
    return field.key + ": " + field.representation.name().toLowerCase(Locale.ROOT);
  }

  private static String typeOf(Shape shape) {
    if (shape.prototype != null
        && peek(shape.prototype, "constructor") instanceof JsFunction constructor
        && peek(constructor, "name") instanceof String name
        && !name.isEmpty()) {
      return name;
    }
    Class<?> type = shape.layout.type();
    return JsFunction.class.isAssignableFrom(type)
        ? "Function"
        : type == JsArray.class ? "Array" : type == JsError.class ? "Error" : "Object";
  }

  /** Makes no deferred or lazy property, since watching must change no shape. */
  private static @Nullable Object peek(JsObject object, String key) {
    if (object.shape.dictionary != null) {
      Cell cell = object.shape.dictionary.cells.get(key);
      return cell == null ? null : cell.value;
    }
    Field field = object.shape.find(key);
    return field == null ? null : field.read(object);
  }
}
