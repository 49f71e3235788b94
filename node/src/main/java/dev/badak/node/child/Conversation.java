package dev.badak.node.child;

import dev.badak.node.error.Errno;
import dev.badak.node.io.PollSet;
import dev.badak.node.io.Transfer;
import dev.badak.node.posix.Libc;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Feeds a child its input and gathers its output until it has ended, for {@code spawnSync}. */
final class Conversation {
  /** What each of the child's descriptors gave. */
  final List<ByteArrayOutputStream> outputs = new ArrayList<>();

  /** Why the child was killed, as a negated errno, or zero. */
  int error;

  private final Child child;
  private final int[] pipes;
  private final int killSignal;
  private final Transfer transfer = new Transfer();
  private final PollSet set = new PollSet();
  private double room;

  Conversation(Child child, List<Integer> pipes, int killSignal, double maxBuffer) {
    this.child = child;
    this.pipes = pipes.stream().mapToInt(Integer::intValue).toArray();
    this.killSignal = killSignal;
    // Java's arrays end here, whatever the limit.
    this.room = Math.min(maxBuffer, Integer.MAX_VALUE - 2 * Transfer.CHUNK_BYTES);
    pipes.forEach(pipe -> outputs.add(new ByteArrayOutputStream()));
  }

  /** The input goes to descriptor 0. A time-out of zero is none. */
  void run(ByteBuffer input, double timeoutMillis) {
    double deadline = timeoutMillis > 0 ? now() + timeoutMillis : Double.POSITIVE_INFINITY;
    try {
      while (!child.reap() || Arrays.stream(pipes).anyMatch(pipe -> pipe >= 0)) {
        if (error == 0 && now() >= deadline) {
          abandon(Errno.ETIMEDOUT);
        } else {
          await(error == 0 ? deadline - now() : Double.POSITIVE_INFINITY);
          exchange(input);
        }
      }
    } finally {
      closeAll();
      child.forget();
    }
  }

  private static double now() {
    return System.nanoTime() / 1e6;
  }

  private void await(double millis) {
    boolean isRunning = !child.reap();
    if (!isRunning && Arrays.stream(pipes).allMatch(pipe -> pipe < 0)) {
      return;
    }
    set.clear();
    for (int i = 0; i < pipes.length; i++) {
      set.add(pipes[i], i == 0 ? PollSet.WRITABLE : PollSet.READABLE);
    }
    set.add(isRunning ? child.descriptor : -1, PollSet.READABLE);
    double limit = isRunning && child.descriptor < 0 ? Child.CHECK_MILLIS : Integer.MAX_VALUE;
    set.await((int) Math.ceil(Math.clamp(millis, 0, limit)));
  }

  private void exchange(ByteBuffer input) {
    for (int i = 0; i < pipes.length; i++) {
      if (pipes[i] < 0 || !set.isReady(i)) {
        continue;
      }
      int count = i == 0 ? transfer.write(pipes[0], input) : transfer.read(pipes[i]);
      if (count > 0) {
        outputs.get(i).writeBytes(transfer.received(count));
        room -= count;
        if (room < 0) {
          abandon(Errno.ENOBUFS);
        }
      } else if (count != Transfer.WOULD_BLOCK) {
        // Input that the child never took is worth telling of.
        error = i == 0 && count < 0 && error == 0 ? count : error;
        close(i);
      }
    }
  }

  private void abandon(Errno reason) {
    error = -reason.number;
    child.kill(killSignal);
    closeAll();
  }

  private void closeAll() {
    for (int i = 0; i < pipes.length; i++) {
      close(i);
    }
  }

  private void close(int index) {
    if (pipes[index] >= 0) {
      Libc.call("close", pipes[index]);
      pipes[index] = -1;
    }
  }
}
