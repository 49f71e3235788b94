package dev.badak.node.host;

import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Everything that a run takes from its process, so that one can also be made inside another
 * program.
 *
 * @param directory the first working directory, an absolute path
 * @param ownsProcess whether the JVM exists for this run: the streams are descriptors 0 to 2, and
 *     the run may handle the process's signals
 */
public record Invocation(
    List<String> arguments,
    Map<String, String> environment,
    Path directory,
    InputStream stdin,
    OutputStream stdout,
    OutputStream stderr,
    boolean ownsProcess) {

  /** For a run inside another program. */
  public Invocation(
      List<String> arguments,
      Map<String, String> environment,
      Path directory,
      InputStream stdin,
      OutputStream stdout,
      OutputStream stderr) {
    this(arguments, environment, directory, stdin, stdout, stderr, false);
  }

  /** The same process, as a worker thread sees it. */
  public Invocation with(List<String> arguments, Map<String, String> environment) {
    return new Invocation(arguments, environment, directory, stdin, stdout, stderr, ownsProcess);
  }

  /** The options, with the locale that the environment asks for unless they name one. */
  public Options localize(Options options) {
    if (!options.text(Option.LOCALE).isEmpty()) {
      return options;
    }
    for (String variable : List.of("LC_ALL", "LC_MESSAGES", "LANG")) {
      String locale = environment.getOrDefault(variable, "");
      if (!locale.isEmpty()) {
        return options.with(Option.LOCALE, locale);
      }
    }
    return options.with(Option.LOCALE, "C");
  }
}
