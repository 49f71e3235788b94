package dev.badak.interpreter.execution;

import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JavaScript stack, in a form that another thread can read without stopping this one.
 *
 * <p>Interpreted frames are a linked list already. Compiled frames exist only on the Java stack,
 * which HotSpot shows only at safepoints, and a hot loop or a leaf has none. So while an engine is
 * profiled its generated code keeps an entry here for each call: the number of the site that it is
 * at, which stands for the inlined frames too, and the interpreted frame beneath it.
 *
 * <p>Nothing is synchronised. A sample may join frames from instants a few nanoseconds apart.
 */
public final class ShadowStack {
  /** A power of two. The entries of a deeper stack wrap around. */
  public static final int SIZE = 1 << 17;

  private static final int MAX_FRAMES = 255;

  /** For calls that begin between reading the depth and reading the entries. */
  private static final int SLACK = 4;

  /** Zero above the top. Not ints, whose stores HotSpot would take for stores to int elements. */
  public final long[] sites = new long[SIZE];

  public final @Nullable Frame[] beneath = new Frame[SIZE];
  public int depth;

  private final Machine machine;
  private final List<List<CodePosition>> framesOfSites = new ArrayList<>();

  ShadowStack(Machine machine) {
    this.machine = machine;
  }

  /** Numbers a site by its frames, innermost first. Any thread may. */
  public synchronized int register(List<CodePosition> frames) {
    framesOfSites.add(frames);
    return framesOfSites.size();
  }

  /** The innermost frames of both tiers, innermost first. Any thread may ask. */
  public List<CodePosition> sample() {
    VarHandle.acquireFence();
    int reached = depth;
    int from = Math.max(0, reached - MAX_FRAMES);
    int to = Math.min(SIZE, reached + SLACK);
    Frame top = machine.top;
    long[] compiled = Arrays.copyOfRange(sites, from, to);
    @Nullable Frame[] under = Arrays.copyOfRange(beneath, from, to);
    int count = 0;
    while (count < compiled.length && compiled[count] != 0) {
      count++;
    }
    List<Frame> interpreted = chain(top);
    Frame last = count == 0 ? null : under[count - 1];
    if (last != null && !interpreted.contains(last) && interpreted.size() < MAX_FRAMES) {
      // The stack has moved on since its top was read.
      interpreted = chain(last);
    }
    return merge(interpreted, compiled, under, count);
  }

  private static List<Frame> chain(@Nullable Frame top) {
    List<Frame> frames = new ArrayList<>();
    for (Frame frame = top; frame != null && frames.size() < MAX_FRAMES; frame = frame.caller) {
      frames.add(frame);
    }
    return frames;
  }

  private synchronized List<CodePosition> merge(
      List<Frame> interpreted, long[] compiled, @Nullable Frame[] under, int count) {
    List<CodePosition> frames = new ArrayList<>();
    int entry = count - 1;
    for (int i = 0; i <= interpreted.size(); i++) {
      Frame frame = i < interpreted.size() ? interpreted.get(i) : null;
      for (; entry >= 0 && under[entry] == frame; entry--) {
        framesOfSites.get((int) compiled[entry] - 1).forEach(position -> add(frames, position));
      }
      if (frame != null) {
        add(frames, new CodePosition(frame.template, frame.position, false, false));
      }
    }
    return frames.subList(0, Math.min(frames.size(), MAX_FRAMES));
  }

  /** A compiled loop or part stands for the frame that it runs on. */
  private static void add(List<CodePosition> frames, CodePosition next) {
    CodePosition inner = frames.isEmpty() ? null : frames.getLast();
    if (inner != null && inner.borrowed() && inner.template() == next.template()) {
      frames.set(
          frames.size() - 1,
          new CodePosition(inner.template(), inner.position(), true, next.borrowed()));
    } else {
      frames.add(next);
    }
  }
}
