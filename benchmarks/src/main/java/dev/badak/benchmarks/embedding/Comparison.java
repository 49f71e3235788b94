package dev.badak.benchmarks.embedding;

import dev.badak.benchmarks.command.Arguments;
import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.InstallException;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The {@code benchmarks/embedding} command. Each figure comes from a JVM of its own. */
public final class Comparison {
  private static final List<String> TASKS =
      List.of(
          "newContextAndScript",
          "preparedInNewContext",
          "jsonRoundTrip",
          "callToScript",
          "callToJava");
  private static final List<String> INTERFACES = List.of("own", "jsr223");
  private static final List<Contender> PEERS =
      List.of(Contender.GRAALJS, Contender.NASHORN, Contender.RHINO);
  private static final int CANNOT_RUN = 2;

  private static final String USAGE =
      """
      Usage: benchmarks/embedding [options] [task...]

        --seconds=15       for each figure, of which the last fifth is measured
        --peers=a,b        from: %s
        --interfaces=a,b   from: %s

      Tasks: %s
      """
          .formatted(Arguments.names(PEERS), Arguments.names(INTERFACES), Arguments.names(TASKS));

  private final Installer installer = Installer.forThisCheckout();
  private final List<String> tasks = new ArrayList<>();
  private List<Contender> peers = PEERS;
  private List<String> interfaces = INTERFACES;
  private int seconds = 15;

  private Comparison(List<String> arguments) {
    for (String argument : arguments) {
      switch (Arguments.key(argument)) {
        case "--seconds=" -> seconds = Arguments.count(argument, "seconds");
        case "--peers=" -> peers = Arguments.allNamed("peer", argument, PEERS);
        case "--interfaces=" -> interfaces = Arguments.allNamed("interface", argument, INTERFACES);
        default -> tasks.add(Arguments.named("task", Arguments.operand(argument), TASKS));
      }
    }
  }

  public static void main(String[] arguments) throws IOException, RunnerException {
    if (List.of(arguments).contains("--help")) {
      System.out.print(USAGE);
      return;
    }
    try {
      new Comparison(List.of(arguments)).run();
    } catch (IllegalArgumentException | InstallException e) {
      System.err.println("embedding: " + e.getMessage());
      System.exit(CANNOT_RUN);
    }
  }

  private void run() throws IOException, RunnerException {
    for (Contender peer : peers) {
      ownApi(peer);
    }
    System.out.printf("%-30s%12s", "ns an operation", "Badak");
    peers.forEach(peer -> System.out.printf("%12s", peer.title()));
    System.out.printf("%20s%n", "best peer / Badak");
    for (String task : tasks.isEmpty() ? TASKS : tasks) {
      for (String through : interfaces) {
        System.out.printf("%-30s", task + ", " + through);
        double badak = measure(task, Contender.BADAK, through);
        double best = Double.POSITIVE_INFINITY;
        for (Contender peer : peers) {
          best = Math.min(best, measure(task, peer, through));
        }
        System.out.printf(Locale.ROOT, "%20.2f%n", best / badak);
      }
    }
  }

  private double measure(String task, Contender engine, String through)
      throws IOException, RunnerException {
    List<String> options = new ArrayList<>(engine.libraryOptions(installer));
    // A growing heap would have short runs measure the system's page faults.
    options.addAll(List.of("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"));
    // JMH itself uses Unsafe.
    options.add("--sun-misc-unsafe-memory-access=allow");
    TimeValue fifth = TimeValue.milliseconds(seconds * 200L);
    double nanos =
        new Runner(
                new OptionsBuilder()
                    .include(EmbeddingBenchmark.class.getName() + "." + task)
                    .param("subject", through.equals("own") ? ownApi(engine) : standardApi(engine))
                    .jvmArgs(options.toArray(String[]::new))
                    .forks(1)
                    .warmupIterations(4)
                    .warmupTime(fifth)
                    .measurementIterations(1)
                    .measurementTime(fifth)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle()
            .getPrimaryResult()
            .getScore();
    System.out.printf(Locale.ROOT, nanos < 100 ? "%12.2f" : "%,12.0f", nanos);
    return nanos;
  }

  private String ownApi(Contender engine) throws IOException {
    if (engine == Contender.BADAK) {
      return "badak";
    }
    String name = (engine == Contender.GRAALJS ? "Graal" : engine.title()) + "Embedding";
    Path folder = installer.peerShell(name, installer.peerJars(engine.toString()));
    return folder.resolve(name + ".class").toString();
  }

  private static String standardApi(Contender engine) {
    return EmbeddingBenchmark.STANDARD + (engine == Contender.GRAALJS ? "graal.js" : engine);
  }
}
