package dev.badak.node;

import dev.badak.node.cli.Command;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Invocation;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The {@code badak} command. See docs/command-line.md. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws InterruptedException {
    Command command =
        new Command(
            new Invocation(
                List.of(arguments),
                environment(),
                Path.of(System.getProperty("user.dir")),
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err)));
    Thread.setDefaultUncaughtExceptionHandler(command);
    int status = command.execute();
    // System.exit first starts the JDK's logging, which a short script would notice, and which a
    // full heap has no room for.
    if (status == Exit.OUT_OF_MEMORY) {
      Runtime.getRuntime().halt(status);
    } else if (status != 0) {
      System.exit(status);
    }
  }

  /** The launcher gives the JVM a locale of its own, and passes the user's in a property. */
  private static Map<String, String> environment() {
    Map<String, String> variables = new TreeMap<>(System.getenv());
    String locale = System.getProperty("badak.LC_ALL");
    if (locale != null && locale.isEmpty()) {
      variables.remove("LC_ALL");
    } else if (locale != null) {
      variables.put("LC_ALL", locale);
    }
    return variables;
  }
}
