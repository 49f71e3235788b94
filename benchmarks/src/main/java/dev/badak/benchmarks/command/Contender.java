package dev.badak.benchmarks.command;

import dev.badak.benchmarks.install.Installer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An engine in the comparison, and how to start it. */
public enum Contender {
  BADAK,
  BADAK_OFF,
  NODE,
  GRAALJS,
  GRAALJS_OFF,
  NASHORN,
  RHINO;

  private static final String JAVA = Installer.jdkTool("java");

  /** The peers recurse on the Java stack, and several programs overflow the default one. */
  private static final String STACK = "-Xss16m";

  public boolean isJvmPeer() {
    return this == GRAALJS || this == GRAALJS_OFF || this == NASHORN || this == RHINO;
  }

  /** Installs the engine, and returns a command that runs the files appended to it as scripts. */
  public List<String> shell(Installer installer) throws IOException {
    String badak = installer.ownFile("../badak").toString();
    return switch (this) {
      case BADAK -> List.of(badak, "--script");
      case BADAK_OFF -> List.of(badak, "--jit=off", "--script");
      case NODE -> List.of(installer.node(), installer.ownFile("peers/node-shell.js").toString());
      case GRAALJS, GRAALJS_OFF -> graalShell(installer);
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

  /** A command that takes a CommonJS file and its arguments, for an engine that has Node's API. */
  public List<String> runtime(Installer installer) throws IOException {
    String badak = installer.ownFile("../badak").toString();
    return switch (this) {
      case BADAK -> List.of(badak);
      case BADAK_OFF -> List.of(badak, "--jit=off");
      case NODE -> List.of(installer.node());
      default ->
          throw new IllegalArgumentException(this + " lacks Node's API, which this suite needs");
    };
  }

  /** Installs the engine, and returns the options of a JVM that has it as a library. */
  public List<String> libraryOptions(Installer installer) throws IOException {
    return switch (this) {
      case BADAK -> List.of();
      case GRAALJS -> graalOptions(installer.peerJars("graaljs"), "org.graalvm.js.scriptengine");
      case NASHORN, RHINO ->
          List.of(
              "--module-path=" + installer.peerJars(toString()), "--add-modules=ALL-MODULE-PATH");
      default -> throw new IllegalArgumentException(this + " is no Java library");
    };
  }

  private List<String> graalShell(Installer installer) throws IOException {
    Path jars = installer.peerJars("graaljs");
    List<String> command = new ArrayList<>(List.of(JAVA, STACK));
    command.addAll(graalOptions(jars, "org.graalvm.polyglot"));
    command.addAll(
        List.of(
            "-Dcompiles=" + (this == GRAALJS),
            "--class-path=" + installer.peerShell("GraalShell", jars),
            "GraalShell"));
    return command;
  }

  private List<String> graalOptions(Path jars, String module) {
    List<String> options = new ArrayList<>();
    if (this == GRAALJS) {
      // Short of any of these options, GraalJS only interprets.
      options.add("-XX:+UnlockExperimentalVMOptions");
      options.add("-XX:+EnableJVMCI");
      options.add("--upgrade-module-path=" + jars.resolve("compiler.jar"));
    } else {
      options.add("-Dpolyglot.engine.WarnInterpreterOnly=false");
    }
    options.addAll(
        List.of(
            "--module-path=" + jars,
            "--add-modules=" + module,
            "--enable-native-access=org.graalvm.truffle",
            "--sun-misc-unsafe-memory-access=allow"));
    return options;
  }

  /** Its name in a picture. */
  public String title() {
    return switch (this) {
      case BADAK -> "Badak";
      case BADAK_OFF -> "Badak --jit=off";
      case NODE -> "Node";
      case GRAALJS -> "GraalJS";
      case GRAALJS_OFF -> "GraalJS, no JIT";
      case NASHORN -> "Nashorn";
      case RHINO -> "Rhino";
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
