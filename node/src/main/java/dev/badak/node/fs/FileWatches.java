package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_CLOEXEC;
import static dev.badak.node.posix.Platform.O_NONBLOCK;

import dev.badak.node.error.SystemException;
import dev.badak.node.host.Host;
import dev.badak.node.io.PollSet;
import dev.badak.node.io.Readiness;
import dev.badak.node.io.Watch;
import dev.badak.node.posix.Libc;
import dev.badak.runtime.object.Realm;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A program's inotify instance, which all its watches share, as a user may have only a few. Its
 * events are read in the poll phase, so the kernel merges the repeats that come while a script is
 * busy.
 */
final class FileWatches {
  private static final int BATCH_SIZE = 1 << 16;

  // The fields of struct inotify_event.
  private static final int MASK = 4;
  private static final int NAME_LENGTH = 12;
  private static final int NAME = 16;

  private final int events;
  private final Map<Integer, List<FileWatch>> byId = new HashMap<>();
  private final byte[] batch = new byte[BATCH_SIZE];

  private FileWatches(Realm realm) throws SystemException {
    Readiness readiness = Readiness.of(realm);
    events = SystemCalls.callAs("watch", "inotify_init1", O_NONBLOCK | O_CLOEXEC);
    Host.of(realm).descriptors().adopt(events);
    Watch reader = readiness.watch(events, PollSet.READABLE, /* isLate= */ false, this::readEvents);
    // Each watch decides for itself whether it keeps the loop alive.
    reader.unref();
    reader.start();
  }

  static FileWatches of(Realm realm) throws SystemException {
    FileWatches watches = realm.agent.attachment(FileWatches.class);
    return watches != null
        ? watches
        : realm.agent.attach(FileWatches.class, new FileWatches(realm));
  }

  /** Watches of one file get the same number. */
  int add(FilePath path, FileWatch watch) throws SystemException {
    int id = SystemCalls.callAs("watch", "inotify_add_watch", events, path, FileWatch.EVENTS);
    byId.computeIfAbsent(id, _ -> new ArrayList<>()).add(watch);
    return id;
  }

  void remove(int id, FileWatch watch) {
    List<FileWatch> sharing = Objects.requireNonNull(byId.get(id));
    sharing.remove(watch);
    if (sharing.isEmpty()) {
      byId.remove(id);
      Libc.call("inotify_rm_watch", events, id);
    }
  }

  private void readEvents() {
    int size;
    try {
      size = new SystemFile(events).read(batch, 0, BATCH_SIZE, OpenFile.CURRENT);
    } catch (SystemException nothingAfterAll) {
      return;
    }
    ByteBuffer fields = ByteBuffer.wrap(batch).order(ByteOrder.nativeOrder());
    for (int at = 0; at < size; at += NAME + fields.getInt(at + NAME_LENGTH)) {
      boolean isNamed = fields.getInt(at + NAME_LENGTH) > 0;
      byte[] name = isNamed ? Libc.bytesAt(fields, at + NAME) : new byte[0];
      for (FileWatch watch : List.copyOf(byId.getOrDefault(fields.getInt(at), List.of()))) {
        watch.report(fields.getInt(at + MASK), name);
      }
    }
  }
}
