package dev.badak.compiler.regex;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.option.JitMode;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.stdlib.regex.CompiledPattern;
import dev.badak.stdlib.regex.Program;
import dev.badak.stdlib.regex.Regex;
import dev.badak.stdlib.regex.RegexTiering;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a pattern is compiled.
 *
 * <p>The interpreting matcher is soon machine code, while a pattern's own bytecode starts cold and
 * must go through HotSpot's tiers. So a pattern is hot only once matching it has cost about as much
 * as that will.
 */
public final class RegexJit implements RegexTiering {
  private final Options options;
  private final Events events;

  public RegexJit(Options options, Events events) {
    this.options = options;
    this.events = events;
  }

  @Override
  public int threshold() {
    return options.jit() == JitMode.AUTO ? options.count(Option.REGEX_THRESHOLD) : 0;
  }

  @Override
  public Supplier<@Nullable CompiledPattern> compile(Regex regex, Program program) {
    StackRoom.ensureAmple();
    String literal = "/" + regex.source() + "/" + RegexFlags.format(regex.flags());
    String reason =
        switch (options.jit()) {
          case EAGER -> "eager mode";
          case STRESS -> "stress mode";
          case AUTO, OFF -> "hot pattern";
        };
    PatternCompilation compilation = new PatternCompilation(program, literal, reason, events);
    if (options.jit() == JitMode.AUTO && !options.isOn(Option.DETERMINISTIC)) {
      // Patterns get hot too seldom to keep a thread waiting for them.
      Thread.ofPlatform().name("badak-regex-compiler").daemon().start(compilation);
    } else {
      compilation.run();
    }
    return compilation;
  }
}
