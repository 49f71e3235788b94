package dev.badak.runtime.exotic;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Symbol;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * ECMA-262 #sec-arguments-exotic-objects. Its elements are ordinary ones, but for those that are
 * mapped: each of these is another name for a parameter in the function's heap scope.
 */
public final class ArgumentsObject extends JsObject {
  private static final int[] NOTHING_MAPPED = {};

  /** By index, the parameter's place in the scope; 0 where there is none. */
  private int[] places = NOTHING_MAPPED;

  private Object[] scope = Code.NO_ARGUMENTS;

  /** Holds the attributes of the mapped elements, which must stay out of the dense store. */
  private @Nullable JsObject mapped;

  private ArgumentsObject(Shape shape) {
    super(shape);
  }

  @Override
  public String builtinTag() {
    return "Arguments";
  }

  public static JsObject unmapped(Realm realm, Object[] arguments) {
    JsFunction thrower = realm.function(Intrinsic.THROW_TYPE_ERROR);
    return create(realm, arguments, new Accessor(thrower, thrower), Attributes.NONE);
  }

  /** {@code places} gives each parameter's place in the scope, or 0 if it need not be mapped. */
  public static JsObject mapped(
      Realm realm, Object[] arguments, Object callee, Object[] scope, int[] places) {
    ArgumentsObject object = create(realm, arguments, callee, Attributes.HIDDEN);
    for (int i = 0; i < Math.min(places.length, arguments.length); i++) {
      if (places[i] != 0) {
        if (object.mapped == null) {
          object.mapped = JsObject.create(null);
          object.places = Arrays.copyOf(places, Math.min(places.length, arguments.length));
          object.scope = scope;
        }
        Elements.clear(object.elements, i, i + 1);
        object.mapped.put((long) i, UNDEFINED);
      }
    }
    return object;
  }

  private static ArgumentsObject create(
      Realm realm, Object[] arguments, Object callee, int calleeAttributes) {
    ArgumentsObject object =
        new ArgumentsObject(
            Shape.root(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE), ArgumentsObject.class));
    object.put("length", arguments.length, Attributes.HIDDEN);
    object.put("callee", callee, calleeAttributes);
    object.put(Symbol.ITERATOR, realm.intrinsic(Intrinsic.ARRAY_VALUES), Attributes.HIDDEN);
    object.elements = Arrays.copyOf(arguments, arguments.length, Object[].class);
    return object;
  }

  @Override
  public boolean isExotic() {
    return mapped != null;
  }

  @Override
  public boolean intercepts(Object key) {
    return key instanceof Long index && index < places.length && places[index.intValue()] != 0;
  }

  @Override
  public @Nullable Descriptor getOwnProperty(Object key) {
    if (!intercepts(key)) {
      return super.getOwnProperty(key);
    }
    int attributes = requireNonNull(requireNonNull(mapped).getOwnProperty(key)).attributes();
    return Descriptor.data(scope[places[((Long) key).intValue()]], attributes);
  }

  @Override
  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    if (!intercepts(key)) {
      return super.defineOwnProperty(key, descriptor);
    }
    Descriptor current = requireNonNull(getOwnProperty(key));
    if (!descriptor.mayReplace(current)) {
      return false;
    }
    Descriptor result = descriptor.appliedTo(current);
    int index = ((Long) key).intValue();
    if (!result.isAccessor()) {
      scope[places[index]] = result.stored();
    }
    if (result.writable()) {
      requireNonNull(mapped).put(key, UNDEFINED, result.attributes());
    } else {
      places[index] = 0;
      put(key, result.stored(), result.attributes());
    }
    return true;
  }

  @Override
  public boolean delete(Object key) {
    if (!intercepts(key)) {
      return super.delete(key);
    }
    boolean deleted = requireNonNull(mapped).delete(key);
    if (deleted) {
      places[((Long) key).intValue()] = 0;
    }
    return deleted;
  }

  @Override
  public List<Object> ownKeys() {
    List<Object> keys = super.ownKeys();
    int at = 0;
    for (int i = 0; i < places.length; i++) {
      if (places[i] != 0) {
        keys.add(at++, (long) i);
      } else if (at < keys.size() && keys.get(at).equals((long) i)) {
        at++;
      }
    }
    return keys;
  }
}
