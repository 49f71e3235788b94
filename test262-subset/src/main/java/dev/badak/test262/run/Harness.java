package dev.badak.test262.run;

import dev.badak.grammar.Parser;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import dev.badak.runtime.event.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A suite's harness files. Each is parsed once, and its tree is shared by all engines. */
final class Harness {
  private static final String PREFIX = "harness:";

  private final Path folder;
  private final Map<String, Program> parsed = new ConcurrentHashMap<>();

  Harness(Path folder) {
    this.folder = folder;
  }

  static boolean contains(Location location) {
    return location.file().startsWith(PREFIX);
  }

  Program program(String name) {
    return parsed.computeIfAbsent(name, this::parse);
  }

  private Program parse(String name) {
    try {
      return new Parser(true)
          .parseScript(new Source(PREFIX + name, Files.readString(folder.resolve(name))));
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }
}
