package dev.badak.node.host;

import dev.badak.node.error.NodeErrors;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Everything that a run takes from its process, so that one can also be made inside another
 * program.
 *
 * @param directory the working directory, an absolute path
 */
public record Invocation(
    List<String> arguments,
    Map<String, String> environment,
    Path directory,
    InputStream stdin,
    OutputStream stdout,
    OutputStream stderr) {

  /** The file that a program means by a name. */
  public Path resolve(String name) {
    try {
      return directory.resolve(name);
    } catch (InvalidPathException invalid) {
      throw NodeErrors.invalidValue(
          "path", name, "cannot name a file here: " + invalid.getReason());
    }
  }
}
