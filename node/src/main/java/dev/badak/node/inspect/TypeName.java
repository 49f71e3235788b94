package dev.badak.node.inspect;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * What an object is called.
 *
 * @param constructor the name of the nearest class that it is an instance of; null if it has no
 *     prototype
 * @param tag its {@code Symbol.toStringTag}, if that is not among the properties shown
 */
record TypeName(@Nullable String constructor, String tag) {
  static TypeName of(Inspector inspector, JsObject object) {
    Object tag = ErrorLabel.read(object, Symbol.TO_STRING_TAG);
    Descriptor own = object.getOwnProperty(Symbol.TO_STRING_TAG);
    boolean isListed = own != null && (own.enumerable() || inspector.options.showHidden);
    return new TypeName(
        constructorName(inspector, object),
        tag != null && Strings.isString(tag) && !isListed ? Strings.flat(tag) : "");
  }

  private static @Nullable String constructorName(Inspector inspector, JsObject object) {
    for (JsObject link = object; link != null; link = link.getPrototypeOf()) {
      if (link.ownStored("constructor") instanceof JsFunction type
          && !nameOf(type).isEmpty()
          && type.get("prototype") instanceof JsObject prototype
          && JsFunction.inherits(object, prototype)) {
        return nameOf(type);
      } else if (link != object && link.ownStored("constructor") instanceof Accessor) {
        // Programs that freeze the built-ins turn their properties into accessors.
        for (Intrinsic intrinsic : Intrinsic.values()) {
          // That of iterators is an accessor from the start, and names nothing.
          if (intrinsic != Intrinsic.ITERATOR
              && intrinsic.globalName() != null
              && inspector.realm.intrinsic(intrinsic).ownStored("prototype") == link) {
            return intrinsic.globalName();
          }
        }
      }
    }
    JsObject prototype = object.getPrototypeOf();
    if (prototype == null) {
      return null;
    } else if (inspector.isTooDeep()) {
      return kindOf(object) + " <Complex prototype>";
    }
    String inherited = constructorName(inspector, prototype);
    InspectOptions closed = inspector.options.withoutHooks().withDepth(-1);
    return kindOf(object)
        + " <"
        + (inherited != null ? inherited : Inspector.inspect(inspector.realm, prototype, closed))
        + ">";
  }

  private static String kindOf(JsObject object) {
    return object instanceof JsArray ? "Array" : "Object";
  }

  static String nameOf(JsObject function) {
    Object name = function.get("name");
    return name == UNDEFINED ? "" : Errors.describe(name);
  }

  /** Whether the object is the prototype of one of the language's global constructors. */
  static boolean isStandardPrototype(JsObject object) {
    if (object.ownStored("constructor") instanceof BuiltinFunction type) {
      String name = nameOf(type);
      for (Intrinsic intrinsic : Intrinsic.values()) {
        if (name.equals(intrinsic.globalName())) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the name says no more than the kind of object does. */
  boolean isPlain(String kind) {
    return kind.equals(constructor) && tag.isEmpty();
  }

  /** Such as {@code "Sub [Tag] "}; the kind stands in when there is no prototype. */
  String prefix(String kind) {
    return prefix(kind, "");
  }

  String prefix(String kind, long size) {
    return prefix(kind, "(" + size + ")");
  }

  private String prefix(String kind, String size) {
    return constructor == null
        ? "[" + kind + size + ": null prototype]" + tagBeside(kind) + " "
        : constructor + size + tagBeside(constructor) + " ";
  }

  /** The tag in brackets after a space, or nothing if it would repeat the name. */
  String tagBeside(@Nullable String name) {
    return tag.isEmpty() || tag.equals(name) ? "" : " [" + tag + "]";
  }

  String abbreviation(JsObject object) {
    String name = prefix(kindOf(object)).stripTrailing();
    return constructor == null ? name : "[" + name + "]";
  }
}
