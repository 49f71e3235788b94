package dev.badak.node.cli;

import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Invocation;
import dev.badak.node.host.Output;
import dev.badak.node.resolve.Disk;
import dev.badak.node.text.DotEnv;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * {@code --env-file}, which is read before anything else, since it may set {@code NODE_OPTIONS}.
 */
final class EnvironmentFiles {
  private EnvironmentFiles() {}

  /** A later file overrides an earlier one, and the real environment overrides them all. */
  static Invocation applyTo(Invocation invocation, Flags flags) {
    Map<String, String> variables = new TreeMap<>();
    for (Flag flag : List.of(Flag.ENV_FILE, Flag.ENV_FILE_IF_EXISTS)) {
      for (String name : flags.all(flag)) {
        try (InputStream input =
            new FileInputStream(invocation.directory().resolve(name).toFile())) {
          variables.putAll(DotEnv.parse(Disk.textOf(input.readAllBytes())));
        } catch (IOException unreadable) {
          if (flag == Flag.ENV_FILE) {
            throw new Exit(Exit.BAD_USAGE, name + ": not found");
          }
          new Output(invocation.stderr()).write(name + " not found. Continuing without it.\n");
        }
      }
    }
    variables.putAll(invocation.environment());
    return new Invocation(
        invocation.arguments(),
        variables,
        invocation.directory(),
        invocation.stdin(),
        invocation.stdout(),
        invocation.stderr(),
        invocation.ownsProcess());
  }
}
