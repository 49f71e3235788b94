package dev.badak.stdlib.iterator;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the arguments of {@code Iterator.zip} or {@code zipKeyed}, and opens the inputs. */
final class ZipArguments {
  private final Realm realm;
  private final String method;
  private final JsObject iterables;
  private final Zip.Mode mode;
  private final @Nullable JsObject padding;
  private final List<Iteration> inputs = new ArrayList<>();
  private final OpenIterators open = new OpenIterators();

  ZipArguments(Realm realm, String method, Object iterables, Object options) {
    this.realm = realm;
    this.method = method;
    if (!(iterables instanceof JsObject object)) {
      throw Errors.typeError(method + " called on non-object");
    }
    this.iterables = object;
    JsObject settings = optionalObject(options, "options");
    this.mode = modeOf(settings == null ? UNDEFINED : settings.get("mode"));
    this.padding =
        settings != null && mode == Zip.Mode.LONGEST
            ? optionalObject(settings.get("padding"), "padding")
            : null;
  }

  Zip positional() {
    Iteration list = Iteration.of(realm, iterables);
    boolean closeList = false;
    try {
      for (Object value = list.step(); value != null; value = list.step()) {
        closeList = true;
        openInput(value);
        closeList = false;
      }
      return new Zip(realm, open, inputs, mode, positionalPadding(), null);
    } catch (JsException | StackOverflowError thrown) {
      open.closeQuietly();
      if (closeList) {
        Iteration.closeQuietly(list.iterator());
      }
      throw thrown;
    }
  }

  Zip keyed() {
    List<Object> keys = new ArrayList<>();
    try {
      for (Object key : iterables.ownKeys()) {
        Descriptor own = iterables.getOwnProperty(key);
        Object value = own != null && own.enumerable() ? iterables.get(key) : UNDEFINED;
        if (value != UNDEFINED) {
          keys.add(key);
          openInput(value);
        }
      }
      Object[] values = new Object[keys.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = padding == null ? UNDEFINED : padding.get(keys.get(i));
      }
      return new Zip(realm, open, inputs, mode, values, keys);
    } catch (JsException | StackOverflowError thrown) {
      open.closeQuietly();
      throw thrown;
    }
  }

  private void openInput(Object value) {
    Iteration input = Source.flatten(realm, value, method);
    inputs.add(input);
    open.add(input);
  }

  private Object[] positionalPadding() {
    Object[] values = new Object[inputs.size()];
    Arrays.fill(values, UNDEFINED);
    if (padding != null) {
      Iteration source = Iteration.of(realm, padding);
      for (int i = 0; i < values.length; i++) {
        Object value = source.step();
        if (value == null) {
          return values;
        }
        values[i] = value;
      }
      Iteration.close(source.iterator());
    }
    return values;
  }

  private static @Nullable JsObject optionalObject(Object value, String name) {
    if (value instanceof JsObject object) {
      return object;
    } else if (value == UNDEFINED) {
      return null;
    }
    throw Errors.typeError(name + " must be an object or undefined");
  }

  private static Zip.Mode modeOf(Object value) {
    if (value == UNDEFINED || IteratorArguments.isWord(value, "shortest")) {
      return Zip.Mode.SHORTEST;
    } else if (IteratorArguments.isWord(value, "longest")) {
      return Zip.Mode.LONGEST;
    } else if (IteratorArguments.isWord(value, "strict")) {
      return Zip.Mode.STRICT;
    }
    throw Errors.typeError("mode must be 'shortest', 'longest' or 'strict'");
  }
}
