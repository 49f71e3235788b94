package dev.badak.benchmarks.profile;

import dev.badak.benchmarks.TierUpBenchmark;
import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.curve.Curve;
import dev.badak.benchmarks.curve.Plot;
import dev.badak.benchmarks.curve.Series;
import dev.badak.benchmarks.install.InstallException;
import dev.badak.benchmarks.install.Installer;
import dev.badak.benchmarks.workload.Script;
import dev.badak.benchmarks.workload.Tier;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** The {@code benchmarks/profile} command. It runs every suite, and exits with 1 if any failed. */
public final class Profile {
  private static final int CANNOT_RUN = 2;

  private final Request request;
  private final Installer installer;
  private final List<String> table = new ArrayList<>();
  private final List<RunResult> results = new ArrayList<>();
  private boolean failed;

  private Profile(Request request, Installer installer) {
    this.request = request;
    this.installer = installer;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    List<String> arguments = List.of(args);
    if (arguments.contains("--help")) {
      System.out.print(Request.usage());
      return;
    }
    Installer installer = Installer.forThisCheckout();
    try {
      Request request = Request.parse(arguments, installer.ownFile("target/profile"));
      System.exit(new Profile(request, installer).run() ? 0 : 1);
    } catch (IllegalArgumentException | InstallException e) {
      System.err.println("profile: " + e.getMessage());
      System.exit(CANNOT_RUN);
    } catch (FileSystemException e) {
      System.err.println("profile: cannot write the results: " + e);
      System.exit(CANNOT_RUN);
    }
  }

  private boolean run() throws IOException, InterruptedException {
    // Installed first, so that a missing tool is reported before the wait.
    for (Contender peer : request.peers()) {
      peer.shell(installer);
    }
    Path output = Files.createDirectories(request.output());
    Path plot = output.resolve("warm-up.svg");
    Files.deleteIfExists(plot);
    print(Table.HEADER);
    for (JmhSuite suite : request.suites()) {
      if (suite == JmhSuite.TIER_UP) {
        measureWarmUp(plot);
      } else {
        measure(suite, request.options(suite));
      }
    }
    ResultFormatFactory.getInstance(
            ResultFormatType.JSON, output.resolve("results.json").toString())
        .writeOut(results);
    Files.write(output.resolve("results.txt"), table);
    System.out.println("\nThe results and JMH's logs are in " + output);
    return !failed;
  }

  /** Returns no results if the suite fails. */
  private List<RunResult> measure(JmhSuite suite, ChainedOptionsBuilder options) {
    try {
      options.output(request.output().resolve(suite + ".log").toString());
      List<RunResult> runs = List.copyOf(new Runner(options.build()).run());
      runs.forEach(run -> print(Table.row(suite, run)));
      results.addAll(runs);
      return runs;
    } catch (RunnerException e) {
      fail(suite.toString(), e);
      return List.of();
    }
  }

  private void measureWarmUp(Path plot) throws IOException, InterruptedException {
    Path folder = emptyCurveFolder();
    ChainedOptionsBuilder options =
        request
            .options(JmhSuite.TIER_UP)
            .jvmArgsAppend("-D" + TierUpBenchmark.CURVES + "=" + folder);
    List<RunResult> runs = measure(JmhSuite.TIER_UP, options);
    if (runs.isEmpty()) {
      return;
    }
    List<Series> all = new ArrayList<>();
    all.add(new Series(Contender.BADAK, readCurves(folder, Tier.COMPILED)));
    all.add(new Series(Contender.BADAK_OFF, readCurves(folder, Tier.INTERPRETED)));
    BenchmarkParams params = runs.getFirst().getParams();
    Script script = Script.named(request.scriptName());
    Duration duration =
        Duration.ofMillis(params.getMeasurement().getTime().convertTo(TimeUnit.MILLISECONDS));
    PeerCurves peers = new PeerCurves(installer, script, params.getForks(), duration);
    for (Contender peer : request.peers()) {
      try {
        all.add(peers.measure(peer, folder));
        print(Table.row(all.getLast()));
      } catch (IllegalStateException e) {
        fail(JmhSuite.TIER_UP + " on " + peer, e);
      }
    }
    Files.writeString(
        plot, Plot.draw(Path.of(script.source().name()).getFileName().toString(), all));
  }

  private Path emptyCurveFolder() throws IOException {
    Path folder = Files.createDirectories(request.output().resolve("warm-up-curves"));
    try (DirectoryStream<Path> earlier = Files.newDirectoryStream(folder, "*-[0-9]*.txt")) {
      for (Path file : earlier) {
        Files.delete(file);
      }
    }
    return folder;
  }

  private static List<Curve> readCurves(Path folder, Tier tier) throws IOException {
    List<Curve> curves = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, tier + "-*")) {
      for (Path file : files) {
        curves.add(Curve.parse(Files.readString(file)));
      }
    }
    return curves;
  }

  private void fail(String what, Throwable failure) {
    failed = true;
    print(what + " FAILED: " + reason(failure));
  }

  /** JMH hands over what a fork threw as a suppressed exception of its own exception's cause. */
  static String reason(Throwable failure) {
    Throwable inner =
        failure.getSuppressed().length > 0 ? failure.getSuppressed()[0] : failure.getCause();
    return inner == null
        ? Objects.requireNonNullElse(failure.getMessage(), failure.toString())
        : reason(inner);
  }

  private void print(String line) {
    table.add(line);
    System.out.println(line);
  }
}
