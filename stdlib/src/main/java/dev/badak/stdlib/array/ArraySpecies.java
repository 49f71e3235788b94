package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.family.SpeciesTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the class of a method's result. Scripts hardly ever change the properties that decide it,
 * so a realm keeps their cells and rereads those instead of looking anything up.
 */
public final class ArraySpecies {
  private final JsObject prototype;
  private final JsObject constructor;
  private @Nullable Lookup constructorProperty;
  private @Nullable Lookup speciesProperty;
  private @Nullable Lookup spreadableProperty;

  private ArraySpecies(Realm realm) {
    this.prototype = realm.intrinsic(Intrinsic.ARRAY_PROTOTYPE);
    this.constructor = realm.intrinsic(Intrinsic.ARRAY);
  }

  static ArraySpecies of(Realm realm) {
    ArraySpecies known = realm.attachment(ArraySpecies.class);
    return known != null ? known : realm.attach(ArraySpecies.class, new ArraySpecies(realm));
  }

  /** ECMA-262 #sec-arrayspeciescreate. A plain result is {@link DenseArrays#blank}. */
  static JsObject create(Realm realm, JsObject original, long length) {
    if ((original instanceof JsArray array && of(realm).isDefault(array))
        || !JsArray.isArray(original)) {
      return DenseArrays.blank(realm, length);
    }
    Object type = original.get("constructor");
    if (type instanceof JsFunction function && function.isConstructor()) {
      Realm home = function.functionRealm();
      if (home != realm && function == home.intrinsic(Intrinsic.ARRAY)) {
        type = UNDEFINED;
      }
    }
    if (type instanceof JsObject object) {
      Object species = object.get(Symbol.SPECIES);
      type = species == NULL ? UNDEFINED : species;
    }
    if (type == UNDEFINED) {
      return DenseArrays.blank(realm, length);
    } else if (JsFunction.isConstructor(type)) {
      return ((JsFunction) type).construct(Numbers.box(length));
    }
    throw Errors.typeError("object.constructor[Symbol.species] is not a constructor");
  }

  /** Whether {@link #create} would make a plain array without running JavaScript. */
  boolean isDefault(JsArray array) {
    return inherits(array, "constructor") && isDefault();
  }

  /**
   * The lookups on whose results it depends that plain arrays make plain ones; null if they don't.
   */
  public static @Nullable List<Lookup> groundsOfDefault(Realm realm) {
    ArraySpecies species = of(realm);
    return species.isDefault()
        ? List.of(
            requireNonNull(species.constructorProperty), requireNonNull(species.speciesProperty))
        : null;
  }

  private boolean isDefault() {
    constructorProperty = current(constructorProperty, prototype, "constructor");
    speciesProperty = current(speciesProperty, constructor, Symbol.SPECIES);
    return stored(constructorProperty) == constructor
        && stored(speciesProperty) instanceof Accessor accessor
        && accessor.getter() != null
        && accessor.getter().code instanceof SpeciesTable;
  }

  /** Whether the array is known to have no {@code Symbol.isConcatSpreadable}. */
  boolean spreadsByDefault(JsArray array) {
    spreadableProperty = current(spreadableProperty, prototype, Symbol.IS_CONCAT_SPREADABLE);
    return spreadableProperty != null
        && spreadableProperty.cell() == null
        && inherits(array, Symbol.IS_CONCAT_SPREADABLE);
  }

  private boolean inherits(JsArray array, Object key) {
    Shape shape = array.shape;
    return shape.prototype == prototype
        && ((shape.fieldCount() == 0 && shape.dictionary == null) || !array.hasOwn(key));
  }

  private static @Nullable Lookup current(@Nullable Lookup known, JsObject object, Object key) {
    return known != null && known.valid().holds() ? known : Lookup.from(object, key);
  }

  private static @Nullable Object stored(@Nullable Lookup lookup) {
    Cell cell = lookup == null ? null : lookup.cell();
    return cell == null ? null : cell.value;
  }
}
