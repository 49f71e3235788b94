package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Unchanged npm packages, each timed as a whole process. */
final class RealPrograms extends NodeSuite {
  /** The engine has been tuned on these. */
  static final List<String> TUNED =
      List.of("tsc", "prettier", "acorn", "marked", "lodash", "mocha", "eslint", "terser");

  /** Never profile these: they show whether the tuning carries over. */
  static final List<String> HELD_OUT =
      List.of("uglify-js", "markdown-it", "js-beautify", "js-yaml");

  private static final Map<String, String> VERSIONS =
      Map.ofEntries(
          Map.entry("typescript", "5.9.3"),
          Map.entry("prettier", "3.10.3"),
          Map.entry("acorn", "8.19.2"),
          Map.entry("marked", "18.4.5"),
          Map.entry("lodash", "4.18.1"),
          Map.entry("mocha", "12.0.3"),
          Map.entry("eslint", "10.17.0"),
          Map.entry("terser", "5.51.4"),
          Map.entry("uglify-js", "3.19.3"),
          Map.entry("markdown-it", "15.2.2"),
          Map.entry("js-beautify", "2.1.0"),
          Map.entry("js-yaml", "5.6.2"));

  private static final Pattern PEAK = Pattern.compile("peak resident size: (\\d+) KB");

  private final List<String> programs;

  RealPrograms(Installer installer, List<String> programs) {
    super(installer);
    this.programs = programs;
  }

  @Override
  public List<String> programs() {
    return programs;
  }

  @Override
  public int runs() {
    return 3;
  }

  @Override
  public List<String> arguments(String program) throws IOException {
    String ours = own("../modern/closures.js");
    List<String> command =
        switch (program) {
          case "tsc" ->
              List.of(
                  file("typescript", "bin/tsc"),
                  "--allowJs",
                  "--noEmit",
                  "--target",
                  "es2022",
                  ours);
          case "prettier" ->
              List.of(file(program, "bin/prettier.cjs"), ours, own("../../README.md"));
          case "acorn" ->
              List.of(
                  file(program, "bin/acorn"),
                  "--ecma2020",
                  "--compact",
                  file("lodash", "lodash.js"));
          case "marked" ->
              List.of(file(program, "bin/marked.js"), "-i", file("acorn", "CHANGELOG.md"));
          case "lodash" -> List.of(own("lodash.js"), file(program, "lodash.js"));
          case "mocha" -> List.of(file(program, "bin/mocha.js"), own("mocha.js"));
          case "eslint" ->
              List.of(
                  file(program, "bin/eslint.js"),
                  "--no-config-lookup",
                  "--rule=no-unused-vars:1",
                  ours);
          case "terser" ->
              List.of(file(program, "bin/terser"), file("lodash", "core.js"), "-c", "-m");
          case "uglify-js" ->
              List.of(file(program, "bin/uglifyjs"), file("acorn", "dist/acorn.js"), "-m");
          case "markdown-it" ->
              List.of(file(program, "bin/markdown-it.mjs"), file("terser", "README.md"));
          case "js-beautify" ->
              List.of(file(program, "js/bin/js-beautify.js"), file("lodash", "lodash.min.js"));
          default ->
              List.of(file(program, "bin/js-yaml.mjs"), file("eslint", "../../package-lock.json"));
        };
    List<String> arguments = new ArrayList<>(List.of("--require", own("peak.js")));
    arguments.addAll(command);
    return arguments;
  }

  private String own(String name) {
    return installer.ownFile("programs/" + name).toString();
  }

  private String file(String name, String path) throws IOException {
    return installer.npmPackage(name, VERSIONS.getOrDefault(name, "")).resolve(path).toString();
  }

  @Override
  public Outcome read(String output, Duration elapsed) {
    Matcher peak = PEAK.matcher(output);
    return peak.find()
        ? new Outcome.Figures(
            List.of((double) elapsed.toMillis(), Double.parseDouble(peak.group(1)) / 1024))
        : new Outcome.Failure("printed no peak size");
  }

  @Override
  public List<Column> columns(List<Contender> contenders) {
    List<Column> columns = new ArrayList<>();
    addColumns(columns, contenders, "ms", Row::first);
    addColumns(columns, contenders, "MB", (row, engine) -> row.figure(engine, List::getLast));
    return columns;
  }
}
