package dev.badak.interpreter.cache;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.object.ShapeWatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The shapes that one access to one key has met, each with its {@link Handler}.
 *
 * <p>A cache starts empty, is monomorphic with one shape and polymorphic with a few. With more it
 * is megamorphic, and uses the engine's {@link SharedHandlers} in place of a list of its own.
 */
public abstract class PropertyCache {

  private static final Handler[] NONE = {};

  public final Object key;
  final Site site;
  final int keyHash;
  final SharedHandlers shared;
  private final int position;

  Handler[] handlers = NONE;

  /** The first handler and its shape, for the quickest test. */
  @Nullable Handler first;

  @Nullable Shape firstShape;
  boolean megamorphic;
  boolean sawUncached;
  private int evictions;
  private int materializations;

  PropertyCache(Site site, int position, Object key) {
    this.site = site;
    this.position = position;
    this.key = key;
    this.keyHash = key.hashCode();
    this.shared = site.sharedHandlers();
  }

  /** The handlers as they would be made today, without duplicates. */
  public final List<Handler> currentHandlers() {
    List<Handler> current = new ArrayList<>();
    Set<Shape> shapes = new HashSet<>();
    for (Handler handler : handlers) {
      Handler renewed = handler.renewed(writes(), defines());
      if (renewed == null) {
        sawUncached = true;
      } else if (shapes.add(renewed.shape)) {
        current.add(renewed);
      }
    }
    return current;
  }

  /** Whether it has met a receiver that its handlers do not cover. */
  public final boolean isIncomplete() {
    return megamorphic || sawUncached;
  }

  abstract boolean writes();

  public boolean defines() {
    return false;
  }

  final @Nullable Handler find(Shape shape) {
    if (megamorphic) {
      return defines() ? null : shared.find(shape, key, keyHash, writes());
    }
    for (Handler handler : handlers) {
      if (handler.shape == shape) {
        return handler;
      }
    }
    return null;
  }

  /**
   * Takes in a new handler. Stale ones make way for it, and so do those for the first guess of an
   * allocation site, so that neither counts as polymorphism.
   */
  final void learn(@Nullable Handler learnt) {
    if (learnt == null || !shared.isOn) {
      sawUncached = true;
      return;
    } else if (megamorphic) {
      if (!defines()) {
        shared.put(learnt, keyHash, writes());
      }
      return;
    }
    String before = state();
    Handler[] kept = new Handler[handlers.length + 1];
    int count = 0;
    for (Handler handler : handlers) {
      boolean outgrown =
          evictions < 2
              && handler.shape.prototype == learnt.shape.prototype
              && handler.shape.isSuperseded()
              && !learnt.shape.isSuperseded();
      evictions += outgrown ? 1 : 0;
      Handler renewed = outgrown ? null : handler.renewed(writes(), defines());
      if (renewed != null && renewed.shape != learnt.shape) {
        kept[count++] = renewed;
      }
    }
    kept[count++] = learnt;
    megamorphic = count > shared.maxShapes;
    handlers = megamorphic ? NONE : Arrays.copyOf(kept, count);
    first = megamorphic ? null : kept[0];
    firstShape = megamorphic ? null : kept[0].shape;
    Events events = site.realm().agent.events;
    if (events.wanted(EngineEvent.CacheChanged.class)) {
      StackRoom.ensure();
      String operation = defines() ? "define" : writes() ? "store" : "load";
      events.emit(
          new EngineEvent.CacheChanged(
              site.locate(position),
              operation,
              key.toString(),
              before,
              state(),
              ShapeWatch.of(site.realm().agent).label(learnt.shape)));
    }
  }

  /** Fresh functions get their properties on the way through here, which no handler can do. */
  final void noteMaterialization(JsObject object, Shape before) {
    sawUncached |= object.shape != before && ++materializations > 2;
  }

  private String state() {
    return megamorphic
        ? "megamorphic"
        : switch (handlers.length) {
          case 0 -> "uninitialized";
          case 1 -> "monomorphic";
          default -> "polymorphic";
        };
  }
}
