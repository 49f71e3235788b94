package dev.badak.test262;

import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.test262.report.TextReport;
import dev.badak.test262.suite.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The runner's arguments. A mistake in them is an {@link IllegalArgumentException}. */
final class CommandLine {
  static final String HELP =
      """
      Usage: test262-subset/run [CHECKOUT] [OPTION]...

      Runs the checkout of Ecma's test262 at CHECKOUT or $TEST262_HOME, or else the included suite.

        --included             run the included suite even if $TEST262_HOME is set
        --jit MODE             auto (the default), off, eager or stress
        --filter TEXT          only paths that contain the text; may be repeated
        --feature NAME         only tests with the feature; may be repeated
        --failed-from FILE     only the paths that start the lines of the file
        --sample SHARE         only that share of the tests, such as 0.1
        --seed N               which sample to draw (default 0)
        --all                  also the tests that are out of scope
        --threads N            tests to run at once (default: one for each core)
        --timeout SECONDS      when to stop a run of a test (default 60)
        --known-failures FILE  the list to use in place of the suite's own
        --failed-to FILE       write the paths of the new failures, for --failed-from
        --json FILE            write the results as JSON
        --junit FILE           write the results as JUnit XML
        --brief                print only failures and totals
        --help                 print this

      The engine's other options, such as --tier-up-threshold=10, are passed on.
      The status is 0 if all went as expected, 1 if not, and 2 if the run could not be made.
      """;

  private static final Set<String> SWITCHES = Set.of("included", "all", "brief", "help");
  private static final Set<String> VALUED =
      Set.of(
          "filter",
          "feature",
          "failed-from",
          "sample",
          "seed",
          "threads",
          "timeout",
          "known-failures",
          "failed-to",
          "json",
          "junit");

  private final Map<String, List<String>> given = new HashMap<>();
  private Options options = Options.DEFAULTS;
  private @Nullable String checkout;

  CommandLine(List<String> arguments) {
    Iterator<String> rest = arguments.iterator();
    while (rest.hasNext()) {
      String argument = rest.next();
      if (argument.startsWith("--")) {
        readOption(argument.substring(2), rest);
      } else if (checkout == null && !argument.startsWith("-")) {
        checkout = argument;
      } else {
        throw new IllegalArgumentException("unexpected argument '" + argument + "'");
      }
    }
    if (checkout != null && has("included")) {
      throw new IllegalArgumentException("give either a checkout or --included");
    }
  }

  private void readOption(String text, Iterator<String> rest) {
    String[] parts = text.split("=", 2);
    String name = parts[0];
    Option option = Option.named(name);
    Option negated = Option.negatedBy(name);
    if (negated != null && parts.length == 1) {
      readOption(negated.flag() + "=false", rest);
      return;
    } else if (option == null && !SWITCHES.contains(name) && !VALUED.contains(name)) {
      throw new IllegalArgumentException("unknown option --" + name);
    } else if (parts.length > 1 && SWITCHES.contains(name)) {
      throw new IllegalArgumentException("--" + name + " takes no value");
    }
    boolean bare =
        SWITCHES.contains(name) || (option != null && option.defaultValue() instanceof Boolean);
    if (parts.length == 1 && !bare && !rest.hasNext()) {
      throw new IllegalArgumentException("--" + name + " needs a value");
    }
    String value = parts.length > 1 ? parts[1] : bare ? "true" : rest.next();
    given.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
    if (option != null) {
      options = options.with(option, value);
    }
  }

  boolean has(String name) {
    return given.containsKey(name);
  }

  Options options() {
    return options;
  }

  /** The checkout to run, given {@code TEST262_HOME}; null for the included suite. */
  @Nullable String checkout(@Nullable String fromEnvironment) {
    if (checkout != null || has("included")) {
      return checkout;
    }
    return fromEnvironment == null || fromEnvironment.isEmpty() ? null : fromEnvironment;
  }

  @Nullable Path file(String name) {
    return has(name) ? Path.of(all(name).getLast()) : null;
  }

  int threads() {
    return count("threads", 1, Runtime.getRuntime().availableProcessors());
  }

  Duration timeout() {
    return Duration.ofSeconds(count("timeout", 1, 60));
  }

  Selection selection() throws IOException {
    Path list = file("failed-from");
    Set<String> only = null;
    if (list != null) {
      only = new HashSet<>();
      for (String line : Files.readAllLines(list)) {
        only.add(line.replaceFirst(":?\\s.*", ""));
      }
    }
    String sample = has("sample") ? all("sample").getLast() : "1";
    if (!sample.matches("1|0?\\.\\d+")) {
      throw new IllegalArgumentException(
          "--sample takes a share such as 0.1, not '" + sample + "'");
    }
    return new Selection(
        all("filter"),
        all("feature"),
        only,
        has("all"),
        Double.parseDouble(sample),
        count("seed", 0, 0));
  }

  /** The command that runs the same suite in the same way, with no choice of tests. */
  String again(@Nullable String root) {
    StringJoiner command = new StringJoiner(" ").add("test262-subset/run");
    command.add(root == null ? "--included" : TextReport.quote(root));
    for (String name : new TreeSet<>(given.keySet())) {
      if (Option.named(name) != null || name.equals("timeout") || name.equals("known-failures")) {
        command.add(TextReport.quote("--" + name + "=" + all(name).getLast()));
      }
    }
    return command.toString();
  }

  private List<String> all(String name) {
    return given.getOrDefault(name, List.of());
  }

  private int count(String name, int least, int otherwise) {
    if (!has(name)) {
      return otherwise;
    }
    String text = all(name).getLast();
    if (!text.matches("\\d{1,9}") || Integer.parseInt(text) < least) {
      throw new IllegalArgumentException(
          "--" + name + " takes a whole number from " + least + ", not '" + text + "'");
    }
    return Integer.parseInt(text);
  }
}
