package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.install.Installer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** An engine in the comparison, and how to start it. */
enum Contender {
  BADAK,
  BADAK_OFF,
  NODE,
  GRAALJS,
  NASHORN,
  RHINO;

  private static final String JAVA = Installer.jdkTool("java");

  /** The peers recurse on the Java stack, and several programs overflow the default one. */
  private static final String STACK = "-Xss16m";

  boolean isJvmPeer() {
    return this == GRAALJS || this == NASHORN || this == RHINO;
  }

  /** Installs the engine, and returns a command that runs the files appended to it as scripts. */
  List<String> shell(Installer installer) throws IOException {
    String badak = installer.ownFile("../badak").toString();
    return switch (this) {
      case BADAK -> List.of(badak, "--script");
      case BADAK_OFF -> List.of(badak, "--jit=off", "--script");
      case NODE -> List.of(installer.node(), installer.ownFile("peers/node-shell.js").toString());
      case GRAALJS -> {
        Path jars = installer.peerJars("graaljs");
        // Short of any of these options, GraalJS only interprets.
        yield List.of(
            JAVA,
            STACK,
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:+EnableJVMCI",
            "--module-path=" + jars,
            "--upgrade-module-path=" + jars.resolve("compiler.jar"),
            "--add-modules=org.graalvm.polyglot",
            "--enable-native-access=org.graalvm.truffle",
            "--sun-misc-unsafe-memory-access=allow",
            "--class-path=" + installer.peerShell("GraalShell", jars),
            "GraalShell");
      }
      case NASHORN ->
          List.of(
              JAVA,
              STACK,
              "--module-path=" + installer.peerJars("nashorn"),
              "--module=org.openjdk.nashorn/org.openjdk.nashorn.tools.Shell",
              "--language=es6",
              "--optimistic-types=true");
      case RHINO -> {
        Path jars = installer.peerJars("rhino");
        Path shell = installer.peerShell("RhinoShell", jars);
        yield List.of(JAVA, STACK, "-cp", shell + File.pathSeparator + jars + "/*", "RhinoShell");
      }
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
