package dev.badak.interpreter.execution;

import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The JavaScript stack, in a form that another thread can read without stopping this one.
 *
 * <p>Compiled frames exist only on the Java stack, which HotSpot shows only at safepoints, and a
 * hot loop or a leaf has none. So while an engine is profiled its generated code keeps one word up
 * to date: the number of compiled calls in progress, and of the site that the innermost is at. A
 * site stands for its inlined frames too. Each call saves its caller's word, and restores it.
 *
 * <p>Interpreted frames are a linked list already. Each notes the depth of the compiled calls below
 * it, which is what interleaves the two.
 *
 * <p>Nothing is synchronised. A sample may join frames from instants a few nanoseconds apart.
 */
public final class ShadowStack {
  /** A power of two. The entries of a deeper stack wrap around. */
  private static final int SIZE = 1 << 17;

  public static final long SITE_BITS = 0xFFFF_FFFFL;

  /** The depth in its upper half, and the site in its lower. */
  public long word;

  /** By depth, the word of each call that has called another. */
  public final long[] saved = new long[SIZE];

  private final Machine machine;
  private final List<List<CodePosition>> framesOfSites = new ArrayList<>();

  /** Interpreted frames, outermost first. Those that have returned go at the next call. */
  private final @Nullable Frame[] interpreted = new Frame[SIZE];

  private final int[] depths = new int[SIZE];
  private int count;

  ShadowStack(Machine machine) {
    this.machine = machine;
  }

  /** Numbers a site by its frames, innermost first. Any thread may. */
  public synchronized int register(List<CodePosition> frames) {
    framesOfSites.add(frames);
    return framesOfSites.size();
  }

  /** Returns the caller's word. The array is {@link #saved}, which is a constant to the caller. */
  public long enter(long[] words, int site) {
    long caller = word;
    words[(int) (caller >>> 32) & (words.length - 1)] = caller;
    word = (caller | SITE_BITS) + 1 + site;
    return caller;
  }

  /** Precedes the frame's becoming the machine's top. */
  void note(Frame frame) {
    while (count > 0 && interpreted[count - 1] != machine.top) {
      interpreted[--count] = null;
    }
    if (count < SIZE) {
      depths[count] = (int) (word >>> 32);
      interpreted[count++] = frame;
    }
  }

  /** The innermost frames of both tiers, innermost first. Any thread may ask. */
  public synchronized List<CodePosition> sample(int limit) {
    VarHandle.acquireFence();
    Frame frame = machine.top;
    long innermost = word;
    int depth = (int) (innermost >>> 32);
    int floor = Math.max(0, depth - limit);
    int[] sites = new int[depth - floor + 1];
    for (int level = depth; level > floor; level--) {
      sites[level - floor] = (int) (level == depth ? innermost : saved[level % SIZE]);
    }
    List<CodePosition> frames = new ArrayList<>();
    int index = count;
    while (frames.size() < limit && (frame != null || depth > floor)) {
      int found = frame == null ? -1 : indexOf(frame, index);
      // A frame that is not found has returned since, so it was above all that remains.
      int below = frame == null ? floor : found < 0 ? depth : Math.max(floor, depths[found]);
      for (; depth > below; depth--) {
        int site = sites[depth - floor];
        if (site > 0) {
          framesOfSites.get(site - 1).forEach(position -> add(frames, position));
        }
      }
      if (frame != null) {
        add(frames, new CodePosition(frame.template, frame.position, false, false));
        frame = frame.caller;
        index = found < 0 ? index : found;
      }
    }
    return frames.subList(0, Math.min(frames.size(), limit));
  }

  private int indexOf(Frame frame, int before) {
    int index = before - 1;
    while (index >= 0 && interpreted[index] != frame) {
      index--;
    }
    return index;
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
