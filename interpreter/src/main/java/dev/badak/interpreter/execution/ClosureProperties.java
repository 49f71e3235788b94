package dev.badak.interpreter.execution;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.ast.Pattern;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Deferred;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code length}, {@code name} and {@code prototype} of closures. Few closures are ever asked
 * for these, so they are defined on demand.
 */
final class ClosureProperties implements Deferred {
  private final Map<Intrinsic, Shape> shapes = new HashMap<>();

  static Shape shapeFor(FunctionTemplate template) {
    Realm realm = template.realm;
    ClosureProperties known = realm.attachment(ClosureProperties.class);
    if (known == null) {
      known = realm.attach(ClosureProperties.class, new ClosureProperties());
    }
    Intrinsic prototype = functionPrototype(template.literal);
    Shape shape = known.shapes.get(prototype);
    if (shape == null) {
      shape = Shape.deferring(realm.intrinsic(prototype), Closure.class, known);
      known.shapes.put(prototype, shape);
    }
    return shape;
  }

  private static Intrinsic functionPrototype(@Nullable FunctionLiteral literal) {
    if (literal != null && literal.generator()) {
      return literal.async()
          ? Intrinsic.ASYNC_GENERATOR_FUNCTION_PROTOTYPE
          : Intrinsic.GENERATOR_FUNCTION_PROTOTYPE;
    }
    return literal != null && literal.async()
        ? Intrinsic.ASYNC_FUNCTION_PROTOTYPE
        : Intrinsic.FUNCTION_PROTOTYPE;
  }

  static Intrinsic generatorPrototype(FunctionLiteral literal) {
    return literal.async() ? Intrinsic.ASYNC_GENERATOR_PROTOTYPE : Intrinsic.GENERATOR_PROTOTYPE;
  }

  static int lengthOf(FunctionTemplate template) {
    List<Pattern.Element> parameters = requireNonNull(template.literal).parameters();
    int length = 0;
    while (length < parameters.size() && parameters.get(length).initializer() == null) {
      length++;
    }
    return length;
  }

  @Override
  public boolean covers(Object key) {
    return "prototype".equals(key) || "length".equals(key) || "name".equals(key);
  }

  @Override
  public void defineOn(JsObject object) {
    Closure closure = (Closure) object;
    FunctionTemplate template = closure.template;
    FunctionLiteral literal = requireNonNull(template.literal);
    if (!template.hasManyClosures()) {
      closure.becomeDictionary();
    }
    closure.put("length", lengthOf(template), Attributes.CONFIGURABLE);
    closure.put("name", template.name, Attributes.CONFIGURABLE);
    if (literal.generator()) {
      closure.put(
          "prototype",
          JsObject.create(closure.realm.intrinsic(generatorPrototype(literal))),
          Attributes.WRITABLE);
    } else if (template.isConstructor() && !template.isClassConstructor()) {
      JsObject prototype = closure.realm.newObject();
      if (!template.hasManyClosures()) {
        prototype.becomeDictionary();
      }
      prototype.put("constructor", closure, Attributes.HIDDEN);
      closure.put("prototype", prototype, Attributes.WRITABLE);
    }
  }
}
