package dev.badak.interpreter.module;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-module-namespace-exotic-objects. Only its symbol keys are ordinary properties. */
public final class ModuleNamespace extends JsObject {
  private final ModuleRecord module;

  /** In order of name. Found at the first use, since linking makes namespaces as it goes. */
  private @Nullable Map<Object, Binding> exports;

  ModuleNamespace(ModuleRecord module) {
    super((JsObject) null);
    this.module = module;
    put(Symbol.TO_STRING_TAG, "Module", Attributes.NONE);
    preventExtensions();
  }

  /** Where an export lives; null if the key is none. */
  public @Nullable Binding binding(Object key) {
    return exports().get(key);
  }

  @Override
  public boolean intercepts(Object key) {
    return !(key instanceof Symbol);
  }

  @Override
  public boolean isExotic() {
    return true;
  }

  @Override
  public @Nullable Descriptor getOwnProperty(Object key) {
    if (!intercepts(key)) {
      return super.getOwnProperty(key);
    }
    Binding binding = binding(key);
    return binding == null
        ? null
        : Descriptor.data(read(key, binding), Attributes.WRITABLE | Attributes.ENUMERABLE);
  }

  @Override
  public boolean defineOwnProperty(Object key, Descriptor descriptor) {
    if (!intercepts(key)) {
      return super.defineOwnProperty(key, descriptor);
    }
    Descriptor current = getOwnProperty(key);
    return current != null
        && descriptor.mayReplace(current)
        && descriptor.appliedTo(current).writable()
        && (descriptor.value() == null || Equality.sameValue(descriptor.value(), current.stored()));
  }

  @Override
  public boolean has(Object key) {
    return intercepts(key) ? binding(key) != null : super.has(key);
  }

  @Override
  public Object get(Object key, Object receiver) {
    Binding binding = binding(key);
    return binding == null ? super.get(key, receiver) : read(key, binding);
  }

  @Override
  public boolean set(Object key, Object value, Object receiver) {
    return false;
  }

  @Override
  public boolean delete(Object key) {
    return !has(key);
  }

  @Override
  public List<Object> ownKeys() {
    List<Object> keys = new ArrayList<>(exports().keySet());
    keys.addAll(super.ownKeys());
    return keys;
  }

  boolean isHeldBy(Binding binding) {
    return module.namespaceBinding().isSame(binding);
  }

  private static Object read(Object key, Binding binding) {
    Object value = binding.value();
    if (value == null) {
      throw Errors.referenceError("Cannot access '" + key + "' before initialization");
    }
    return value;
  }

  private Map<Object, Binding> exports() {
    if (exports == null) {
      Set<String> names = new TreeSet<>();
      module.listExports(names, new HashSet<>());
      Map<Object, Binding> found = new LinkedHashMap<>();
      for (String name : names) {
        Binding binding = module.resolve(name, new ExportSearch());
        if (binding != null) {
          found.put(Keys.of(name), binding);
        }
      }
      exports = found;
    }
    return exports;
  }
}
