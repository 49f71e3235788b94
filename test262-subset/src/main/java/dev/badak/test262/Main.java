package dev.badak.test262;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.runtime.option.JitMode;
import dev.badak.test262.report.JsonReport;
import dev.badak.test262.report.JunitReport;
import dev.badak.test262.report.KnownFailures;
import dev.badak.test262.report.Progress;
import dev.badak.test262.report.Report;
import dev.badak.test262.report.TextReport;
import dev.badak.test262.run.Result;
import dev.badak.test262.run.Runner;
import dev.badak.test262.suite.Suite;
import dev.badak.test262.suite.TestFile;
import java.io.Console;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The conformance runner. See docs/conformance.md. */
public final class Main {
  private final Path home;
  private final @Nullable String defaultCheckout;
  private final PrintStream out;
  private final PrintStream err;

  /** {@code home} is the folder that holds the included suite and the known failures. */
  Main(Path home, @Nullable String defaultCheckout, PrintStream out, PrintStream err) {
    this.home = home;
    this.defaultCheckout = defaultCheckout;
    this.out = out;
    this.err = err;
  }

  public static void main(String[] arguments) throws InterruptedException {
    Path home = Path.of(System.getProperty("badak.test262.home", "test262-subset"));
    System.exit(
        new Main(home, System.getenv("TEST262_HOME"), System.out, System.err)
            .run(List.of(arguments)));
  }

  /** Returns the exit status. */
  int run(List<String> arguments) throws InterruptedException {
    try {
      CommandLine line = new CommandLine(arguments);
      if (line.has("help")) {
        out.print(CommandLine.HELP);
        return 0;
      }
      return run(line).surprises().isEmpty() ? 0 : 1;
    } catch (IllegalArgumentException mistake) {
      err.println("test262: " + mistake.getMessage() + " (see --help)");
    } catch (NoSuchFileException missing) {
      err.println("test262: no such file or folder: " + missing.getFile());
    } catch (IOException problem) {
      err.println("test262: " + problem);
    }
    return 2;
  }

  private Report run(CommandLine line) throws IOException, InterruptedException {
    long began = System.nanoTime();
    String checkout = line.checkout(defaultCheckout);
    Suite suite = checkout == null ? Suite.included(home) : Suite.checkout(Path.of(checkout));
    JitMode mode = line.options().jit();
    Path list = requireNonNullElse(line.file("known-failures"), KnownFailures.fileFor(home, suite));
    KnownFailures known = new KnownFailures(Files.readAllLines(list), mode);
    Runner runner = new Runner(suite, line.options(), line.threads(), line.timeout());
    List<String> paths = suite.paths();
    List<TestFile> tests = line.selection().from(suite, paths);
    if (tests.isEmpty()) {
      throw new IllegalArgumentException("no test matches");
    }
    boolean terminal =
        Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent();
    List<Result> results = runner.run(tests, new Progress(err, terminal, tests.size()));
    Report report =
        new Report(suite, paths.size(), mode, known, results, (System.nanoTime() - began) / 1e9);
    TextReport.print(report, out, line.again(checkout), line.has("brief"));
    write(line.file("json"), () -> JsonReport.of(report));
    write(line.file("junit"), () -> JunitReport.of(report));
    write(
        line.file("failed-to"),
        () ->
            report.surprises().stream()
                .filter(result -> !result.passed())
                .map(result -> result.test().path() + "\n")
                .collect(Collectors.joining()));
    return report;
  }

  private static void write(@Nullable Path file, Supplier<String> text) throws IOException {
    if (file != null) {
      Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      Files.writeString(file, text.get());
    }
  }
}
