package dev.badak.benchmarks.profile;

import dev.badak.benchmarks.command.Arguments;
import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.workload.Script;
import dev.badak.runtime.option.Options;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * What the command line asks for.
 *
 * @param script the user's script, or null for the bundled ones
 */
record Request(
    List<JmhSuite> suites,
    @Nullable Path script,
    List<Contender> peers,
    String flags,
    boolean quick,
    Path output) {
  private static final List<JmhSuite> SUITES = List.of(JmhSuite.values());
  private static final List<Contender> PEERS =
      Stream.of(Contender.values())
          .filter(engine -> engine == Contender.NODE || engine.isJvmPeer())
          .toList();

  static String usage() {
    return """
    Usage: benchmarks/profile [OPTION...] [SUITE...]
    Runs JMH suites, and writes their results as JSON, a table and a plot.
      suites            %s
      --quick           fewer forks and shorter iterations
      --script=FILE     measures your script, which defines a global function run()
      --peers=NAME,...  adds to the plot any of %s
      --flags=OPTIONS   for the engine, such as "--no-inlining --max-shapes=2"
      --output=FOLDER   for the results (default: benchmarks/target/profile)
    With --jmh first, the other arguments go to JMH's own command line.
    """
        .formatted(Arguments.names(SUITES), Arguments.names(PEERS));
  }

  /** Throws {@link IllegalArgumentException}, with a message for the user, at a bad argument. */
  static Request parse(List<String> arguments, Path defaultOutput) {
    Set<JmhSuite> named = new LinkedHashSet<>();
    Path script = null;
    List<Contender> peers = List.of();
    String flags = "";
    boolean quick = false;
    Path output = defaultOutput;
    for (String argument : arguments) {
      switch (Arguments.key(argument)) {
        case "--quick" -> quick = true;
        case "--script=" -> script = existingFile(Arguments.value(argument));
        case "--peers=" -> peers = Arguments.allNamed("peer", argument, PEERS);
        case "--flags=" -> flags = Arguments.value(argument);
        case "--output=" -> output = Path.of(Arguments.value(argument)).toAbsolutePath();
        default -> named.add(Arguments.named("suite", Arguments.operand(argument), SUITES));
      }
    }
    List<JmhSuite> possible =
        script == null ? SUITES : SUITES.stream().filter(JmhSuite::takesScript).toList();
    if (!possible.containsAll(named)) {
      throw new IllegalArgumentException("--script applies only to " + Arguments.names(possible));
    }
    List<JmhSuite> suites = named.isEmpty() ? possible : List.copyOf(named);
    if (!peers.isEmpty() && !suites.contains(JmhSuite.TIER_UP)) {
      throw new IllegalArgumentException("--peers applies only to " + JmhSuite.TIER_UP);
    }
    // Refuses a bad one now, rather than in every fork.
    var _ = Options.DEFAULTS.withFlags(flags);
    return new Request(suites, script, peers, flags, quick, output);
  }

  private static Path existingFile(String name) {
    Path file = Path.of(name).toAbsolutePath();
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("there is no file " + name);
    }
    return file;
  }

  /** The value of the {@code script} parameter. */
  String scriptName() {
    return script == null ? Script.DEFAULT : script.toString();
  }

  /** JMH's options for a suite. Without {@code --quick}, its annotations set the durations. */
  ChainedOptionsBuilder options(JmhSuite suite) {
    ChainedOptionsBuilder options =
        new OptionsBuilder().include(suite.type.getName() + "\\.").shouldFailOnError(true);
    if (script != null) {
      options.param("script", scriptName());
    }
    if (!flags.isEmpty()) {
      options.param("flags", flags);
    }
    if (!quick) {
      return options;
    }
    return suite == JmhSuite.TIER_UP
        ? options.forks(3).measurementTime(TimeValue.seconds(3))
        : options
            .forks(2)
            .warmupIterations(3)
            .warmupTime(TimeValue.milliseconds(600))
            .measurementIterations(4)
            .measurementTime(TimeValue.milliseconds(250));
  }
}
