package dev.badak.embed.scripting;

import dev.badak.embed.api.Value;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The own enumerable properties of a script's object. */
class ObjectView extends AbstractMap<String, @Nullable Object> {
  final Value object;

  ObjectView(Value object) {
    this.object = object;
  }

  List<String> names() {
    return object.keys();
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return key instanceof String name && object.has(name);
  }

  @Override
  public @Nullable Object get(@Nullable Object key) {
    return containsKey(key) ? Views.toHost(object.get(String.valueOf(key))) : null;
  }

  @Override
  public @Nullable Object put(String name, @Nullable Object value) {
    Object before = get(name);
    object.set(name, Views.toScript(value));
    return before;
  }

  @Override
  public @Nullable Object remove(@Nullable Object key) {
    Object before = get(key);
    if (key instanceof String name) {
      object.delete(name);
    }
    return before;
  }

  @Override
  public Set<Map.Entry<String, @Nullable Object>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return names().size();
      }

      @Override
      public Iterator<Map.Entry<String, @Nullable Object>> iterator() {
        return new Entries();
      }
    };
  }

  private final class Entries implements Iterator<Map.Entry<String, @Nullable Object>> {
    private final Iterator<String> names = names().iterator();
    private @Nullable String last;

    @Override
    public boolean hasNext() {
      return names.hasNext();
    }

    @Override
    public Map.Entry<String, @Nullable Object> next() {
      String name = names.next();
      last = name;
      return new SimpleImmutableEntry<String, @Nullable Object>(name, get(name));
    }

    @Override
    public void remove() {
      if (last == null) {
        throw new IllegalStateException("There is no entry to remove");
      }
      ObjectView.this.remove(last);
      last = null;
    }
  }
}
