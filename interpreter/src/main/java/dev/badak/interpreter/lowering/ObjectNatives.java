package dev.badak.interpreter.lowering;

import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.EntryPoint;
import dev.badak.interpreter.expression.RuntimeCall;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.ElementKind;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Field;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.object.ShapeWatch;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** The {@code %Name(…)} calls that ask how a value is stored. They have V8's names. */
final class ObjectNatives {
  private static final int SHOWN_FIELDS = 100;

  private ObjectNatives() {}

  static RuntimeCall.Body named(String name, Agent agent) {
    return switch (name) {
      case "HaveSameMap" -> values -> haveSameShape(object(values, 0), object(values, 1));
      case "HasFastProperties" -> values -> object(values, 0).shape.dictionary == null;
      case "HasSmiElements" -> values -> kindOf(object(values, 0)).equals("int");
      case "HasDoubleElements" -> values -> kindOf(object(values, 0)).equals("double");
      case "HasObjectElements" ->
          values -> Set.of("reference", "boolean").contains(kindOf(object(values, 0)));
      case "HasDictionaryElements" -> values -> kindOf(object(values, 0)).equals("sparse");
      case "IsSmi" -> values -> Code.arg(values, 0) instanceof Integer;
      case "DebugPrint" ->
          values -> {
            StackRoom.ensureAmple();
            agent.events.emit(new EngineEvent.ValuePrinted(describe(Code.arg(values, 0), agent)));
            return Code.arg(values, 0);
          };
      default -> throw Errors.syntaxError("%" + name + " is not defined");
    };
  }

  private static JsObject object(Object[] arguments, int index) {
    if (Code.arg(arguments, index) instanceof JsObject object) {
      return object;
    }
    throw Errors.typeError("expected an object");
  }

  /** An object of a deprecated shape counts as having moved, as it will at its next cache miss. */
  private static boolean haveSameShape(JsObject one, JsObject other) {
    one.migrate();
    other.migrate();
    return one.shape == other.shape;
  }

  private static String kindOf(JsObject object) {
    if (Elements.isSparse(object.elements)) {
      return "sparse";
    }
    ElementKind kind = ElementKind.of(object.elements);
    return (kind == ElementKind.NONE ? ElementKind.INT : kind).name().toLowerCase(Locale.ROOT);
  }

  private static String describe(Object value, Agent agent) {
    if (!(value instanceof JsObject object)) {
      return brief(value) + ", a Java " + value.getClass().getSimpleName();
    }
    Shape shape = object.shape;
    StringJoiner text = new StringJoiner("\n  ");
    text.add(ShapeWatch.of(agent).label(shape) + (shape.isDeprecated() ? ", deprecated" : ""));
    text.add("class: " + object.getClass().getSimpleName());
    if (object instanceof Closure closure) {
      EntryPoint entry = closure.template.entry;
      text.add("code: " + entry.location() + ", " + Natives.tier(entry.compiled() != null));
    }
    if (shape.dictionary != null) {
      text.add("properties: in a dictionary");
    }
    for (int i = 0; i < Math.min(shape.fieldCount(), SHOWN_FIELDS); i++) {
      Field field = shape.field(i);
      text.add(
          "%s = %s, in %s slot %d"
              .formatted(
                  ShapeWatch.describe(field),
                  brief(field.read(object)),
                  field.inline ? "inline" : "spilled",
                  field.slot));
    }
    if (object instanceof JsArray || object.elements != Elements.NONE) {
      text.add("elements: " + kindOf(object) + ", room for " + Elements.capacity(object.elements));
    }
    return text.toString();
  }

  /** Runs no JavaScript. */
  private static String brief(Object value) {
    if (value instanceof JsObject || value instanceof Accessor || value instanceof LazyValue) {
      return value instanceof JsFunction
          ? "<function>"
          : value instanceof Accessor ? "<accessor>" : "<object>";
    }
    return Strings.isString(value)
        ? '"' + Strings.flat(value) + '"'
        : value instanceof Symbol ? value.toString() : Conversions.toText(value);
  }
}
