package dev.badak.node.child;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.host.Launch;
import dev.badak.node.posix.Descriptors;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Pipes;
import dev.badak.node.posix.Platform;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Starts a program by {@code posix_spawn}, which does not copy the JVM as {@code fork} would. */
final class Spawner {
  /**
   * The outcome.
   *
   * @param pid a negated errno if it failed
   * @param pipes our end for each of the child's descriptors that is a pipe, and otherwise -1
   */
  record Started(int pid, List<Integer> pipes) {}

  private static final int SET_SIGNAL_DEFAULTS = 0x04;
  private static final int SET_SIGNAL_MASK = 0x08;
  private static final int SET_SESSION = 0x80;
  private static final int F_DUPFD_CLOEXEC = 1030;

  /** Room for the C library's opaque structures. */
  private static final int OPAQUE_BYTES = 512;

  private final Request request;
  private final Arena arena;
  private final long actions;
  private final long attributes;
  private final List<Integer> pipes = new ArrayList<>();

  /** Ours until the child has its copies. */
  private final List<Integer> lent = new ArrayList<>();

  private Spawner(Request request, Arena arena) {
    this.request = request;
    this.arena = arena;
    this.actions = opaque();
    this.attributes = opaque();
  }

  static Started start(Request request) {
    if (request.user() == Request.UNCHANGED && request.group() == Request.UNCHANGED) {
      return startHere(request);
    }
    // posix_spawn cannot change ids. But Linux keeps them for each thread, and a child inherits
    // those of its thread, so one that ends afterwards gives up its own.
    return CompletableFuture.supplyAsync(
            () -> startHere(request), task -> new Thread(task, "badak-spawn").start())
        .join();
  }

  private static Started startHere(Request request) {
    try (Arena arena = Arena.ofConfined()) {
      Spawner spawner = new Spawner(request, arena);
      return new Started(spawner.spawn(), spawner.pipes);
    }
  }

  private long opaque() {
    return arena.allocate(OPAQUE_BYTES, Long.BYTES).address();
  }

  private int spawn() {
    Libc.call("posix_spawn_file_actions_init", actions);
    Libc.call("posix_spawnattr_init", attributes);
    try {
      arrangeDescriptors();
      addAction("addchdir_np", Libc.string(arena, request.directory().toString()));
      resetSignals();
      changeIds();
      return search();
    } catch (SystemException failure) {
      return -failure.number;
    } finally {
      Libc.call("posix_spawn_file_actions_destroy", actions);
      Libc.call("posix_spawnattr_destroy", attributes);
      lent.forEach(descriptor -> Libc.call("close", descriptor));
    }
  }

  private void arrangeDescriptors() throws SystemException {
    int count = request.stdio().size();
    for (int target = 0; target < count; target++) {
      int source = request.stdio().get(target);
      pipes.add(-1);
      if (source == Request.PIPE) {
        int[] ends = Pipes.sockets();
        pipes.set(target, ends[0]);
        source = ends[1];
        lent.add(source);
      }
      if (source != Request.IGNORE) {
        // A copy above all the targets cannot be overwritten before its turn.
        int copy = Libc.check("spawn", Libc.call("fcntl", source, F_DUPFD_CLOEXEC, count));
        lent.add(copy);
        addAction("adddup2", copy, target);
      } else if (target <= 2) {
        int mode = target == 0 ? Platform.O_RDONLY : Platform.O_RDWR;
        addAction("addopen", target, Libc.string(arena, "/dev/null"), mode, 0);
      } else {
        addAction("addclose", target);
      }
    }
    closeFrom(count);
  }

  /** The JVM's own files are not marked to close when another program starts. */
  private void closeFrom(int lowest) throws SystemException {
    if (Libc.has("posix_spawn_file_actions_addclosefrom_np")) {
      addAction("addclosefrom_np", lowest);
      return;
    }
    // Before glibc 2.34. It refuses numbers past the limit on open files, and only a descriptor
    // inherited from before the limit was lowered can have one.
    int limit = Libc.call("getdtablesize");
    for (int descriptor : Descriptors.allOpen()) {
      if (descriptor >= lowest && descriptor < limit) {
        addAction("addclose", descriptor);
      }
    }
  }

  private void addAction(String kind, long... operands) throws SystemException {
    long[] arguments = new long[operands.length + 1];
    arguments[0] = actions;
    System.arraycopy(operands, 0, arguments, 1, operands.length);
    int error = Libc.call("posix_spawn_file_actions_" + kind, arguments);
    if (error != 0) {
      throw new SystemException(error, "spawn");
    }
  }

  private void resetSignals() {
    long all = opaque();
    Libc.call("sigfillset", all);
    Libc.call("posix_spawnattr_setsigdefault", attributes, all);
    Libc.call("posix_spawnattr_setsigmask", attributes, opaque());
    int flags = SET_SIGNAL_DEFAULTS | SET_SIGNAL_MASK | (request.isDetached() ? SET_SESSION : 0);
    Libc.call("posix_spawnattr_setflags", attributes, flags);
  }

  /** By number, since the library's functions of these names would change every thread. */
  private void changeIds() throws SystemException {
    int setgroups = Platform.IS_ARM ? 159 : 116;
    int setgid = Platform.IS_ARM ? 144 : 106;
    int setuid = Platform.IS_ARM ? 146 : 105;
    if (request.user() != Request.UNCHANGED || request.group() != Request.UNCHANGED) {
      // Only the privileged can drop their extra groups, and only they need to.
      Libc.call("syscall", setgroups, 0, 0);
    }
    if (request.group() != Request.UNCHANGED) {
      Libc.check("spawn", Libc.call("syscall", setgid, request.group()));
    }
    if (request.user() != Request.UNCHANGED) {
      Libc.check("spawn", Libc.call("syscall", setuid, request.user()));
    }
  }

  /** As {@code execvp} does: a refusal is the answer only if no later folder has the program. */
  private int search() {
    List<Path> candidates = request.candidates();
    int outcome = -Errno.ENOENT.number;
    for (Path candidate : candidates) {
      if (candidates.size() > 1 && !Files.exists(candidate)) {
        continue;
      }
      outcome = execute(candidate.toString(), request.arguments(), environmentFor(candidate));
      if (outcome == -Errno.ENOEXEC.number) {
        List<String> arguments = new ArrayList<>(List.of("/bin/sh", candidate.toString()));
        arguments.addAll(request.arguments().subList(1, request.arguments().size()));
        outcome = execute("/bin/sh", arguments, request.environment());
      }
      if (outcome != -Errno.EACCES.number && outcome != -Errno.ENOENT.number) {
        break;
      }
    }
    return outcome;
  }

  private List<String> environmentFor(Path program) {
    return Launch.environmentFor(program, request.arguments().getFirst(), request.environment());
  }

  private int execute(String program, List<String> arguments, List<String> environment) {
    MemorySegment pid = arena.allocate(Integer.BYTES, Integer.BYTES);
    int error =
        Libc.call(
            "posix_spawn",
            pid.address(),
            Libc.string(arena, program),
            actions,
            attributes,
            Libc.strings(arena, arguments),
            Libc.strings(arena, environment));
    return error == 0 ? Libc.fields(pid).getInt(0) : -Math.abs(error);
  }
}
