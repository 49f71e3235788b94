package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import org.jspecify.annotations.Nullable;

/**
 * ECMA-262 #sec-property-descriptor-specification-type
 *
 * @param value null when absent, like getter and setter, which are otherwise a function or
 *     undefined
 * @param attributes the {@link Attributes} that are true
 * @param present the attributes that the descriptor mentions at all
 */
public record Descriptor(
    @Nullable Object value,
    @Nullable Object getter,
    @Nullable Object setter,
    int attributes,
    int present) {
  private static final int SHARED = Attributes.ENUMERABLE | Attributes.CONFIGURABLE;

  public static Descriptor data(Object value, int attributes) {
    return new Descriptor(value, null, null, attributes, Attributes.ALL);
  }

  /** Changes the value alone. */
  public static Descriptor ofValue(Object value) {
    return new Descriptor(value, null, null, 0, 0);
  }

  /** A null half is left as it is. */
  public static Descriptor accessor(
      @Nullable Object getter, @Nullable Object setter, int attributes) {
    return new Descriptor(null, getter, setter, attributes & SHARED, SHARED);
  }

  /** The complete descriptor of a property that stores a value or an {@link Accessor}. */
  public static Descriptor ofStored(Object stored, int attributes) {
    if (stored instanceof Accessor pair) {
      return accessor(
          pair.getter() == null ? UNDEFINED : pair.getter(),
          pair.setter() == null ? UNDEFINED : pair.setter(),
          attributes);
    }
    return data(stored, attributes);
  }

  public boolean isAccessor() {
    return getter != null || setter != null;
  }

  public boolean isData() {
    return value != null || mentions(Attributes.WRITABLE);
  }

  public boolean mentions(int attribute) {
    return (present & attribute) != 0;
  }

  public boolean writable() {
    return (attributes & Attributes.WRITABLE) != 0;
  }

  public boolean enumerable() {
    return (attributes & Attributes.ENUMERABLE) != 0;
  }

  public boolean configurable() {
    return (attributes & Attributes.CONFIGURABLE) != 0;
  }

  /** What a property with this descriptor stores; absent parts are undefined. */
  public Object stored() {
    if (isAccessor()) {
      return new Accessor(
          getter instanceof JsFunction function ? function : null,
          setter instanceof JsFunction function ? function : null);
    }
    return value == null ? UNDEFINED : value;
  }

  /** ECMA-262 #sec-iscompatiblepropertydescriptor, for a property that exists. */
  public boolean mayReplace(Descriptor current) {
    if (current.configurable()) {
      return true;
    }
    int changed = (attributes ^ current.attributes) & present;
    if ((changed & SHARED) != 0 || (current.isAccessor() ? isData() : isAccessor())) {
      return false;
    }
    if (current.isAccessor()) {
      return (getter == null || getter == current.getter)
          && (setter == null || setter == current.setter);
    }
    return current.writable()
        || (changed == 0 && (value == null || Equality.sameValue(value, current.stored())));
  }

  /** The complete descriptor that results from applying this one to a property. */
  public Descriptor appliedTo(Descriptor current) {
    int merged = attributes | (current.attributes & ~present);
    if (isAccessor() || (!isData() && current.isAccessor())) {
      return accessor(either(getter, current.getter), either(setter, current.setter), merged);
    }
    return data(either(value, current.value), merged);
  }

  private static Object either(@Nullable Object given, @Nullable Object current) {
    return given != null ? given : current != null ? current : UNDEFINED;
  }
}
