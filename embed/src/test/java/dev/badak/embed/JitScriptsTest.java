package dev.badak.embed;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.badak.grammar.source.Source;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.option.JitMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/** Runs the tests in {@code resources/jit}, whose {@code harness.js} says how they are written. */
class JitScriptsTest {
  private static final Path DIRECTORY = Path.of("src/test/resources/jit");
  private static final Path HARNESS = DIRECTORY.resolve("harness.js");

  @TestFactory
  List<DynamicNode> scripts() throws IOException {
    List<DynamicNode> files = new ArrayList<>();
    try (Stream<Path> listing = Files.list(DIRECTORY)) {
      for (Path file : listing.filter(path -> !path.equals(HARNESS)).sorted().toList()) {
        files.add(dynamicContainer(file.getFileName().toString(), testsOf(file)));
      }
    }
    return files;
  }

  private static List<DynamicNode> testsOf(Path file) throws IOException {
    List<DynamicNode> tests = new ArrayList<>();
    for (String name :
        run(file, JitMode.OFF, "tests.map((t) => t.name).join('\\n')").lines().toList()) {
      String call = "tests[" + tests.size() / JitMode.values().length + "].body()";
      for (JitMode mode : JitMode.values()) {
        tests.add(dynamicTest(name + " [" + mode + "]", () -> run(file, mode, call)));
      }
    }
    return tests;
  }

  private static String run(Path file, JitMode mode, String code) throws IOException {
    try (ObservedEngine observed = new ObservedEngine(mode)) {
      Agent agent = observed.engine.agent();
      observed.define("createRealm", _ -> agent.createRealm().global);
      observed.define(
          "runJobs",
          _ -> {
            agent.runJobs();
            return UNDEFINED;
          });
      observed.run("const assertsTiers = " + (mode == JitMode.AUTO));
      try {
        for (Path script : List.of(HARNESS, file)) {
          observed.run(new Source(script.getFileName().toString(), Files.readString(script)));
        }
        return observed.run(code).toString();
      } catch (JsException thrown) {
        throw new AssertionError(
            thrown.value() instanceof JsObject error ? error.get("stack") : thrown.value());
      }
    }
  }
}
