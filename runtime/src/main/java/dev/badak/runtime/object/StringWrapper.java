package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.value.Strings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-string-exotic-objects */
public final class StringWrapper extends PrimitiveWrapper {
  public StringWrapper(JsObject prototype, Object string) {
    super(prototype, string);
  }

  @Override
  public boolean intercepts(Object key) {
    return key instanceof Long index ? index < Strings.length(value()) : "length".equals(key);
  }

  @Override
  public boolean isExotic() {
    return Strings.length(value()) > 0;
  }

  @Override
  public @Nullable Descriptor getOwnProperty(Object key) {
    if (!intercepts(key)) {
      return super.getOwnProperty(key);
    }
    return key instanceof Long index
        ? Descriptor.data(
            Strings.of(Strings.charAt(value(), index.intValue())), Attributes.ENUMERABLE)
        : Descriptor.data(Strings.length(value()), Attributes.NONE);
  }

  @Override
  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    return intercepts(key)
        ? descriptor.mayReplace(requireNonNull(getOwnProperty(key)))
        : super.defineOwnProperty(key, descriptor);
  }

  @Override
  public List<Object> ownKeys() {
    List<Object> keys = new ArrayList<>();
    for (long i = 0; i < Strings.length(value()); i++) {
      keys.add(i);
    }
    Elements.listKeys(this, keys);
    keys.add("length");
    NamedProperties.listKeys(this, keys);
    return keys;
  }
}
