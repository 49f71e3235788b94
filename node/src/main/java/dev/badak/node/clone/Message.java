package dev.badak.node.clone;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.SharedMemory;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.collection.JsMap;
import dev.badak.stdlib.collection.JsSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value on its way to another place
 * (https://html.spec.whatwg.org/#structuredserializewithtransfer). One without transfers may be
 * opened any number of times, and any other once.
 *
 * <p>Strings, shared memory and transferred memory are not copied: they travel beside the bytes,
 * which hold their numbers. An object of the web platform is written as the plain value that {@code
 * internal/clone/platform} makes of it. One that is transferred is written as its place in the
 * manifest, a second value in which {@code internal/clone/transfer} says how to make it anew.
 */
public final class Message implements Parcel {
  private static final String PLATFORM = "internal/clone/platform";
  private static final String TRANSFER = "internal/clone/transfer";
  private static final String UNSUPPORTED = "Cannot transfer object of unsupported type.";

  private static final class Moved {
    final byte[] bytes;
    final int length;
    final int most;

    Moved(JsArrayBuffer memory) {
      bytes = memory.bytes();
      length = memory.byteLength();
      most = memory.maxByteLength();
      memory.detach();
    }

    JsArrayBuffer arriveIn(Realm realm) {
      byte[] exact = length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
      return new JsArrayBuffer(realm.intrinsic(Intrinsic.ARRAY_BUFFER_PROTOTYPE), exact, most);
    }
  }

  /** First a {@link Moved} for each transferred buffer; then strings, shared memory and parcels. */
  private final List<Object> beside = new ArrayList<>();

  private final byte[] bytes;
  private final @Nullable Message manifest;

  private Message(Realm realm, Object value, Object[] transfers) {
    Packer packer = new Packer(realm);
    List<JsArrayBuffer> buffers = new ArrayList<>();
    List<Object> others = new ArrayList<>();
    for (Object item : transfers) {
      if (!(item instanceof JsArrayBuffer memory)) {
        packer.expect(item);
        others.add(item);
      } else if (memory.pinned || memory.shared != null) {
        throw packer.failure(UNSUPPORTED);
      } else if (packer.transferred.put(memory, buffers.size()) != null) {
        throw packer.failure("Transfer list contains duplicate ArrayBuffer");
      } else {
        buffers.add(memory);
        beside.add(UNDEFINED);
      }
    }
    packer.write(value);
    for (JsArrayBuffer memory : buffers) {
      if (memory.detached) {
        throw packer.failure("An ArrayBuffer is detached and could not be cloned.");
      }
    }
    bytes = packer.output.release();
    manifest =
        others.isEmpty()
            ? null
            : new Message(
                realm,
                ask(realm, TRANSFER, "depart", JsArray.copyOf(realm, others)),
                new Object[0]);
    for (int i = 0; i < buffers.size(); i++) {
      beside.set(i, new Moved(buffers.get(i)));
    }
  }

  /** The transfers are an array or undefined. They are taken from the realm, unless this throws. */
  public static Parcel pack(Realm realm, Object value, Object transfers) {
    if (transfers != UNDEFINED) {
      return new Message(realm, value, Access.listFromArrayLike(transfers));
    } else if (value instanceof JsObject || value instanceof Symbol) {
      return new Message(realm, value, new Object[0]);
    }
    Object immutable = Strings.isString(value) ? Strings.flat(value) : value;
    return _ -> immutable;
  }

  @Override
  public Object open(Realm realm) {
    return open(realm, receiveTransfers(realm));
  }

  /** The array of what stands for each transfer that is not an ArrayBuffer, or undefined. */
  public Object receiveTransfers(Realm realm) {
    return manifest == null
        ? UNDEFINED
        : ask(realm, TRANSFER, "arrive", manifest.open(home(realm)), contextOf(realm));
  }

  /** The arrivals come from {@link #receiveTransfers}. */
  public Object open(Realm realm, Object arrivals) {
    return new ValueReader(realm, bytes) {
      @Override
      Object readHostObject() {
        Object description = read();
        return description instanceof Integer place
            ? ((JsObject) arrivals).get((long) place)
            : ask(realm, PLATFORM, "revive", description, contextOf(realm));
      }

      @Override
      Object readBeside(int number) {
        Object item = beside.get(number);
        return item instanceof Parcel parcel ? parcel.open(realm) : item;
      }

      @Override
      JsArrayBuffer memoryNumbered(int number, boolean isShared) {
        return isShared
            ? new JsArrayBuffer(
                realm.intrinsic(Intrinsic.SHARED_ARRAY_BUFFER_PROTOTYPE),
                (SharedMemory) beside.get(number))
            : ((Moved) beside.get(number)).arriveIn(realm);
      }
    }.read();
  }

  /** Whether the parcel is that of one of the transfers. */
  public boolean carries(Parcel parcel) {
    return manifest != null && manifest.beside.contains(parcel);
  }

  @Override
  public void discard() {
    if (manifest != null) {
      for (Object item : manifest.beside) {
        if (item instanceof Parcel parcel) {
          parcel.discard();
        }
      }
    }
  }

  private static Realm home(Realm realm) {
    return Host.of(realm).engine.realm();
  }

  /** A context of {@code vm} is known by its {@code Object.prototype}. */
  private static Object contextOf(Realm realm) {
    return realm == home(realm) ? Oddball.NULL : realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE);
  }

  private static Object ask(Realm realm, String part, String function, Object... arguments) {
    return Access.invoke(realm, Host.of(realm).parts.get(part), function, arguments);
  }

  private final class Packer extends ValueWriter {
    private final Marks marks;

    /** Of the transfers that are not ArrayBuffers. */
    private final IdentityHashMap<Object, Integer> places = new IdentityHashMap<>(0);

    Packer(Realm realm) {
      super(realm);
      marks = Marks.of(realm);
    }

    void expect(Object transfer) {
      if (marks.untransferable.contains(transfer)) {
        throw failure(UNSUPPORTED);
      }
      ask(realm, TRANSFER, "moverOf", transfer);

      if (places.put(transfer, places.size()) != null) {
        throw failure(
            "Transfer list contains duplicate " + Errors.constructorName((JsObject) transfer));
      }
    }

    @Override
    JsException failure(String message) {
      return NodeErrors.domException(realm, "DataCloneError", message);
    }

    @Override
    long numberOfShared(JsArrayBuffer memory) {
      beside.add(requireNonNull(memory.shared));
      return beside.size() - 1L;
    }

    @Override
    void writeString(String text) {
      writeBeside(text);
    }

    private void writeBeside(Object item) {
      output.tag(Tags.BESIDE).varint(beside.size());
      beside.add(item);
    }

    @Override
    boolean writeWhole(JsObject object) {
      if (object instanceof Traveller traveller) {
        writeBeside(traveller.depart());
        return true;
      }
      return false;
    }

    /** The platform's classes have a tag or a mark, so other objects need not be asked about. */
    @Override
    @Nullable Runnable hostWriterOf(JsObject object) {
      Integer place = places.isEmpty() ? null : places.get(object);
      if (place != null) {
        return () -> write(place);
      } else if (!marks.uncloneable.isEmpty() && marks.uncloneable.contains(object)) {
        throw failure("Cannot clone object of unsupported type.");
      } else if (object instanceof BufferView
          || object instanceof JsArrayBuffer
          || object instanceof JsMap
          || object instanceof JsSet) {
        return null;
      }
      Object untagged = marks.untagged.get(object.shape.prototype);
      Object name = untagged != null ? untagged : object.get(Symbol.TO_STRING_TAG);
      Object description =
          Strings.isString(name) ? ask(realm, PLATFORM, "describe", object, name) : UNDEFINED;
      return description == UNDEFINED ? null : () -> write(description);
    }
  }
}
