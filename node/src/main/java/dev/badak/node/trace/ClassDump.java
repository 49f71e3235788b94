package dev.badak.node.trace;

import dev.badak.compiler.codegen.ClassEmitter;
import dev.badak.node.host.Exit;
import dev.badak.runtime.event.EngineEvent.ClassEmitted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves generated classes for {@code javap}, numbered in the order that they were made. */
final class ClassDump {
  private final Path directory;
  private int count;

  ClassDump(Path directory) {
    this.directory = directory;
  }

  void write(ClassEmitted event) {
    String name = ClassEmitter.identifier(event.where().function());
    Path file = directory.resolve(++count + "-" + (name.isEmpty() ? "anonymous" : name) + ".class");
    try {
      Files.write(file, event.classFile());
    } catch (IOException failure) {
      throw new Exit(Exit.FAILURE, "cannot write " + file);
    }
  }
}
