package dev.badak.embed.scripting;

import static dev.badak.embed.scripting.BadakScriptEngineFactory.CONTEXT;
import static java.util.Objects.requireNonNull;

import dev.badak.embed.api.Context;
import dev.badak.embed.api.ContextBuilder;
import dev.badak.embed.api.JavaScriptException;
import dev.badak.embed.api.ScriptStoppedException;
import dev.badak.embed.api.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javax.script.Bindings;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/**
 * The global variables of one context, as bindings.
 *
 * <p>Bindings of any other class get one of these behind them, kept under a key of their own. Their
 * entries are copied in before each call and the script's changes copied out after it. The global
 * scope is copied to the prototype of the global object, where the engine scope hides it.
 */
final class Globals extends ObjectView implements Bindings {
  private static final String BEHIND = "badak.globals";

  /** The specification's own keys, which are not for scripts. */
  private static final String RESERVED = "javax.script.";

  /** What Java put under a name, and what that became. */
  private record Given(@Nullable Object original, Value converted) {}

  private final Context context;
  private final Writers writers;
  private final Map<String, Given> given = new HashMap<>();
  private final Map<String, @Nullable Object> reserved = new HashMap<>();

  /** Variables from {@code var} cannot be deleted, so these stand undefined and unlisted. */
  private final Set<String> removed = new HashSet<>();

  private @Nullable Bindings front;
  private @Nullable Value globalScope;

  Globals(Consumer<ContextBuilder> settings) {
    this(settings, new Writers());
  }

  private Globals(Consumer<ContextBuilder> settings, Writers writers) {
    this(build(settings, writers), writers);
  }

  private Globals(Context context, Writers writers) {
    super(context.global());
    this.context = context;
    this.writers = writers;
  }

  private static Context build(Consumer<ContextBuilder> settings, Writers writers) {
    ContextBuilder builder =
        Context.builder().anyThread().output(writers.output()).errorOutput(writers.errorOutput());
    settings.accept(builder);
    return builder.build();
  }

  Context context() {
    return context;
  }

  /** Readies the globals of a script context for a call, which {@link #leave} must follow. */
  static Globals enter(ScriptContext in, Consumer<ContextBuilder> settings) {
    Bindings bindings = in.getBindings(ScriptContext.ENGINE_SCOPE);
    Globals globals = bindings instanceof Globals own ? own : behind(bindings, settings);
    globals.writers.follow(in);
    Bindings shared = in.getBindings(ScriptContext.GLOBAL_SCOPE);
    try {
      if (globals.front != null) {
        globals.copyIn(globals.front);
      }
      if (globals.globalScope != null || (shared != null && !shared.isEmpty())) {
        globals.inherit(shared == null ? Map.of() : shared);
      }
    } catch (ScriptStoppedException stopped) {
      // The call itself will say so.
    }
    return globals;
  }

  private static Globals behind(Bindings bindings, Consumer<ContextBuilder> settings) {
    // A copy of some bindings is not those bindings.
    if (bindings.get(BEHIND) instanceof Behind known && known.globals.front == bindings) {
      return known.globals;
    }
    Globals globals = new Globals(settings);
    globals.front = bindings;
    bindings.put(BEHIND, new Behind(globals));
    return globals;
  }

  void leave() {
    try {
      if (front != null) {
        copyOut(front);
      }
    } catch (ScriptStoppedException stopped) {
      // What a stopped script has left half-done is not worth having.
    }
  }

  private void copyIn(Bindings from) {
    for (String name : variables()) {
      if (!from.containsKey(name)) {
        remove(name);
      }
    }
    from.forEach(
        (name, value) -> {
          if (!name.equals(BEHIND) && !name.startsWith(RESERVED)) {
            assign(name, value);
          }
        });
  }

  private void copyOut(Bindings to) {
    for (String name : variables()) {
      Object value = get(name);
      if (!name.isEmpty() && (value != to.get(name) || !to.containsKey(name))) {
        to.put(name, value);
      }
    }
  }

  private void inherit(Map<String, ?> shared) {
    if (globalScope == null) {
      globalScope = context.value(Map.of());
      object.set("__proto__", globalScope);
    }
    Value scope = globalScope;
    scope.keys().stream().filter(name -> !shared.containsKey(name)).forEach(scope::delete);
    shared.forEach((name, value) -> scope.set(name, Views.toScript(value)));
  }

  private List<String> variables() {
    List<String> names = new ArrayList<>(object.keys());
    names.removeIf(this::isRemoved);
    return names;
  }

  private boolean isRemoved(String name) {
    return removed.contains(name) && context.get(name).kind() == Value.Kind.UNDEFINED;
  }

  @Override
  List<String> names() {
    List<String> names = variables();
    names.addAll(reserved.keySet());
    return names;
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    String name = nameOf(key);
    return name.startsWith(RESERVED)
        ? reserved.containsKey(name)
        : object.has(name) && !isRemoved(name);
  }

  @Override
  public @Nullable Object get(@Nullable Object key) {
    String name = nameOf(key);
    if (name.equals(CONTEXT)) {
      return context;
    } else if (name.startsWith(RESERVED)) {
      return reserved.get(name);
    }
    Value value = context.get(name);
    // A top-level let or const can be read too, though it is no property.
    if (!object.has(name) && value.equals(object.get(name))) {
      return null;
    }
    Given earlier = given.get(name);
    return earlier != null && isUnchanged(earlier, value) ? earlier.original : Views.toHost(value);
  }

  /** Whether Java's own object still says what the script sees, though the script has a copy. */
  private boolean isUnchanged(Given earlier, Value now) {
    if (!earlier.converted.equals(now)) {
      return false;
    }
    return switch (now.kind()) {
      case ARRAY, OBJECT, MAP, BYTES, DATE -> {
        Value fresh = context.value(Views.toScript(earlier.original));
        yield fresh.equals(now) || Objects.deepEquals(fresh.as(Object.class), Views.toHost(now));
      }
      default -> true;
    };
  }

  @Override
  public @Nullable Object put(String name, @Nullable Object value) {
    if (nameOf(name).startsWith(RESERVED)) {
      return reserved.put(name, value);
    }
    Object before = object.has(name) ? get(name) : null;
    assign(name, value);
    return before;
  }

  private void assign(String name, @Nullable Object value) {
    Value converted = context.value(Views.toScript(value));
    context.set(name, converted);
    given.put(name, new Given(value, converted));
    removed.remove(name);
  }

  @Override
  public @Nullable Object remove(@Nullable Object key) {
    String name = nameOf(key);
    if (name.startsWith(RESERVED)) {
      return reserved.remove(name);
    }
    Object before = get(name);
    given.remove(name);
    try {
      object.delete(name);
    } catch (JavaScriptException declaredByVar) {
      object.set(name, context.eval(""));
      removed.add(name);
    }
    return before;
  }

  private static String nameOf(@Nullable Object key) {
    String name = (String) requireNonNull(key, "The key is null");
    if (name.isEmpty()) {
      throw new IllegalArgumentException("The key is empty");
    }
    return name;
  }

  /** Keeps the entry from being taken for a map, when the bindings are printed or compared. */
  private static final class Behind {
    final Globals globals;

    Behind(Globals globals) {
      this.globals = globals;
    }
  }
}
