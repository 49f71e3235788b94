package dev.badak.node;

import dev.badak.node.cli.Command;
import dev.badak.node.host.BurstStream;
import dev.badak.node.host.DescriptorStream;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Invocation;
import dev.badak.node.host.Launch;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.nio.file.Path;
import java.util.List;

/** The {@code badak} command. See docs/command-line.md. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws InterruptedException {
    BurstStream stdout = new BurstStream(new DescriptorStream(FileDescriptor.out, null));
    Command command =
        new Command(
            new Invocation(
                List.of(arguments),
                Launch.environment(),
                Path.of(System.getProperty("user.dir")),
                new FileInputStream(FileDescriptor.in),
                stdout,
                new DescriptorStream(FileDescriptor.err, stdout),
                /* ownsProcess= */ true));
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
}
