package dev.badak.node;

import dev.badak.node.cli.Command;
import dev.badak.node.host.Invocation;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.List;

/** The {@code badak} command. See docs/command-line.md. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws InterruptedException {
    Command command =
        new Command(
            new Invocation(
                List.of(arguments),
                System.getenv(),
                Path.of(System.getProperty("user.dir")),
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err)));
    Thread.setDefaultUncaughtExceptionHandler(command);
    int status = command.execute();
    // System.exit first starts the JDK's logging, which a short script would notice.
    if (status != 0) {
      System.exit(status);
    }
  }
}
