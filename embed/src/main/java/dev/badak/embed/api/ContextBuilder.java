package dev.badak.embed.api;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a {@link Context}. Once set, they may build any number of contexts on any
 * threads.
 *
 * <p>A limit applies afresh to each call from Java, with everything that the call runs or waits
 * for. Reaching one stops the context for good: see {@link ScriptStoppedException}.
 */
public final class ContextBuilder {
  /** Nothing can interrupt the JDK's arithmetic, so these keep each operation short. */
  private static final Options UNTIMED = Options.DEFAULTS.with(Option.MAX_BIGINT_BITS, "1048576");

  private static final Options TIMED = Options.DEFAULTS.with(Option.MAX_BIGINT_BITS, "131072");

  /** Each limit is 0 when there is none. */
  long maxNanos;

  long maxBytes;
  int maxDepth;
  boolean isForAnyThread;
  boolean hasNodeApi;
  Appendable output = System.out;
  Appendable errorOutput = System.err;
  @Nullable ModuleLoader moduleLoader;

  private Options chosen = Options.DEFAULTS;

  ContextBuilder() {}

  /**
   * Limits the time that each call takes on the clock. A Java method that a script has called is
   * not interrupted; the script stops when it returns.
   *
   * @param limit a positive time
   * @return this builder
   */
  public ContextBuilder timeLimit(Duration limit) {
    maxNanos = positive(TimeUnit.NANOSECONDS.convert(limit), "time");
    return this;
  }

  /**
   * Limits the bytes that each call allocates, garbage included. The JVM does not count them for a
   * virtual thread, so a call on one throws {@link UnsupportedOperationException}.
   *
   * @param bytes a positive number
   * @return this builder
   */
  public ContextBuilder allocationLimit(long bytes) {
    maxBytes = positive(bytes, "allocation");
    return this;
  }

  /**
   * Limits how deeply functions call each other. Calls that the compiler has inlined take no stack,
   * and do not count. If the thread's own stack runs out first, that stops the script too; without
   * this limit it is a {@code RangeError}.
   *
   * @param calls a positive number
   * @return this builder
   */
  public ContextBuilder stackDepthLimit(int calls) {
    maxDepth = (int) positive(calls, "stack depth");
    chosen = chosen.with(Option.DIRECT_RECURSION, "false");
    return this;
  }

  /**
   * Sets what finds the modules that scripts import. Without one, every import fails.
   *
   * @param loader the loader
   * @return this builder
   */
  public ContextBuilder moduleLoader(ModuleLoader loader) {
    moduleLoader = requireNonNull(loader);
    return this;
  }

  /**
   * Sets where {@code console.log} and {@code print} write, in place of {@link System#out}.
   *
   * @param target such as a {@code Writer} or a {@code StringBuilder}
   * @return this builder
   */
  public ContextBuilder output(Appendable target) {
    output = requireNonNull(target);
    return this;
  }

  /**
   * Sets where {@code console.error} and {@code console.warn} write, in place of {@link
   * System#err}.
   *
   * @param target such as a {@code Writer} or a {@code StringBuilder}
   * @return this builder
   */
  public ContextBuilder errorOutput(Appendable target) {
    errorOutput = requireNonNull(target);
    return this;
  }

  /**
   * Lets threads take turns with the context, as in a pool. Two at once still get an {@link
   * IllegalStateException}.
   *
   * @return this builder
   */
  public ContextBuilder anyThread() {
    isForAnyThread = true;
    return this;
  }

  /**
   * Gives scripts Node's API, with its {@code require} and its way of finding modules. <b>They can
   * then do whatever the process can</b>: use files and the network, and start programs. It needs
   * the artifact {@code dev.badak:node}.
   *
   * @return this builder
   */
  public ContextBuilder allowNodeApi() {
    hasNodeApi = true;
    return this;
  }

  /**
   * Sets one of the engine's options, such as {@code time-zone}, {@code locale} or {@code jit}.
   *
   * @param name its name on the command line, without the dashes
   * @param value its value, as on the command line
   * @return this builder
   * @throws IllegalArgumentException if there is no such option, or the value does not fit
   */
  public ContextBuilder option(String name, String value) {
    Option option = Option.named(name);
    if (option == null) {
      throw new IllegalArgumentException("There is no option named '" + name + "'");
    }
    chosen = chosen.with(option, value);
    return this;
  }

  /**
   * {@return a new context, which belongs to the calling thread}
   *
   * @throws IllegalStateException if Node's API is allowed but missing, or is combined with a
   *     module loader
   */
  public Context build() {
    if (hasNodeApi && moduleLoader != null) {
      throw new IllegalStateException("Node's API has a module loader of its own");
    }
    if (maxNanos > 0 || maxBytes > 0) {
      Rehearsal.ensure();
    }
    return new Context(this);
  }

  Options options() {
    Options defaults = maxNanos == 0 ? UNTIMED : TIMED;
    if (chosen == Options.DEFAULTS) {
      return defaults;
    }
    Map<Option, Object> all = new HashMap<>(defaults.changed());
    all.putAll(chosen.changed());
    return new Options(all);
  }

  private static long positive(long limit, String what) {
    if (limit <= 0) {
      throw new IllegalArgumentException("The " + what + " limit must be positive");
    }
    return limit;
  }

  /** Loads the engine's classes once in each JVM, so that no script's limit pays for that. */
  private static final class Rehearsal {
    static {
      try (Context context = Context.create()) {
        context.eval("for (const o of [{ a: /1/ }]) [o].map(x => x.a.test(`${Error(1).stack}`))");
      }
    }

    /** Calling it initialises this class, which is all that is needed. */
    static void ensure() {}
  }
}
