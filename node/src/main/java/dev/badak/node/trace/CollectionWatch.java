package dev.badak.node.trace;

import com.sun.management.GarbageCollectionNotificationInfo;
import com.sun.management.GarbageCollectorMXBean;
import com.sun.management.GcInfo;
import dev.badak.node.host.Exit;
import dev.badak.runtime.event.EngineEvent.Collected;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Span;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import javax.management.ListenerNotFoundException;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.NotificationListener;
import javax.management.openmbean.CompositeData;

/** Puts the JVM's garbage collections on an engine's stream, from the JVM's own thread. */
public final class CollectionWatch implements NotificationListener, AutoCloseable {
  private static final long NANOS_PER_MILLI = 1_000_000;
  private static final long PATIENCE_MILLIS = 500;

  private final Events events;
  private final List<GarbageCollectorMXBean> collectors =
      ManagementFactory.getPlatformMXBeans(GarbageCollectorMXBean.class);
  private final List<String> heapPools =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP)
          .map(MemoryPoolMXBean::getName)
          .toList();

  /** The number of the latest collection that each collector has told of. */
  private final Map<String, Long> told = new HashMap<>();

  /** When the collectors' clock started. The promptest notification so far bounds it best. */
  private long epoch = Long.MAX_VALUE;

  private boolean closed;

  public CollectionWatch(Events events) {
    this.events = events;
  }

  public synchronized CollectionWatch start() {
    for (GarbageCollectorMXBean collector : collectors) {
      ((NotificationEmitter) collector).addNotificationListener(this, null, null);
      told.put(collector.getName(), collector.getCollectionCount());
    }
    return this;
  }

  @Override
  public synchronized void handleNotification(Notification notification, Object unused) {
    long now = System.nanoTime();
    if (closed) {
      return;
    }
    GarbageCollectionNotificationInfo notice =
        GarbageCollectionNotificationInfo.from((CompositeData) notification.getUserData());
    GcInfo info = notice.getGcInfo();
    // The notification is stamped before the slow work of building it.
    long sent = now - (System.currentTimeMillis() - notification.getTimeStamp()) * NANOS_PER_MILLI;
    epoch = Math.min(epoch, sent - info.getEndTime() * NANOS_PER_MILLI);
    told.put(notice.getGcName(), info.getId());
    notifyAll();
    // A concurrent collector also tells of whole cycles, during which the program runs on.
    if (notice.getGcName().endsWith("Cycles")) {
      return;
    }
    try {
      events.emit(
          new Collected(
              notice.getGcName(),
              notice.getGcCause(),
              new Span(
                  epoch + info.getStartTime() * NANOS_PER_MILLI,
                  epoch + info.getEndTime() * NANOS_PER_MILLI),
              sum(info.getMemoryUsageBeforeGc(), MemoryUsage::getUsed),
              sum(info.getMemoryUsageAfterGc(), MemoryUsage::getUsed),
              sum(info.getMemoryUsageAfterGc(), MemoryUsage::getCommitted)));
    } catch (Exit unwritable) {
      // Only the JavaScript thread can end the run.
      closed = true;
    }
  }

  private long sum(Map<String, MemoryUsage> pools, ToLongFunction<MemoryUsage> size) {
    return heapPools.stream().map(pools::get).mapToLong(size).sum();
  }

  /** First waits for the notifications that are on their way. */
  @Override
  public synchronized void close() {
    long deadline = System.nanoTime() + PATIENCE_MILLIS * NANOS_PER_MILLI;
    try {
      for (GarbageCollectorMXBean collector : collectors) {
        long count = collector.getCollectionCount();
        while (!closed
            && told.getOrDefault(collector.getName(), 0L) < count
            && System.nanoTime() < deadline) {
          wait(PATIENCE_MILLIS);
        }
        ((NotificationEmitter) collector).removeNotificationListener(this);
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    } catch (ListenerNotFoundException impossible) {
      throw new IllegalStateException(impossible);
    }
    closed = true;
  }
}
