package dev.badak.benchmarks.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Installs into {@code benchmarks/.cache} through npm, Maven and micromamba, once each. */
public final class Installer {
  private static final int NODE_VERSION = 26;

  private final Path module;

  private Installer(Path module) {
    this.module = module;
  }

  /** The installer for the checkout whose {@code benchmarks/target} holds this code. */
  public static Installer forThisCheckout() {
    try {
      Path code =
          Path.of(Installer.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return new Installer(code.resolve("../..").normalize());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A file of the project, relative to the {@code benchmarks} folder. */
  public Path ownFile(String path) {
    return module.resolve(path).normalize();
  }

  /** A program of the JDK that runs this code. */
  public static String jdkTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** The folder of an npm package. Its install scripts do not run. */
  public Path npmPackage(String name, String version) throws IOException {
    Path folder = cache(name + "-" + version);
    install(
        folder,
        List.of(
            "npm",
            "install",
            "--prefix=" + folder,
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
            name + "@" + version));
    return folder.resolve("node_modules").resolve(name);
  }

  /** The folder of the jars that a profile of {@code peers/pom.xml} names. */
  public Path peerJars(String profile) throws IOException {
    Path pom = ownFile("peers/pom.xml");
    Path folder = cache(profile + "-" + fingerprint(pom));
    install(
        folder,
        List.of(
            "mvn",
            "--batch-mode",
            "--quiet",
            "--file=" + pom,
            "--activate-profiles=" + profile,
            "-DoutputDirectory=" + folder,
            "dependency:copy-dependencies"));
    return folder;
  }

  /** The folder of a class in {@code peers/}, compiled against a peer's jars and this code. */
  public Path peerShell(String className, Path jars) throws IOException {
    Path source = ownFile("peers/" + className + ".java");
    Path folder = cache(className + "-" + fingerprint(source));
    String classPath = jars + "/*" + File.pathSeparator + System.getProperty("java.class.path");
    install(
        folder,
        List.of(jdkTool("javac"), "-cp", classPath, "-d", folder.toString(), source.toString()));
    return folder;
  }

  /** The command for Node 26: the one on the PATH if that is it, or else conda-forge's. */
  public String node() throws IOException {
    String probe = "process.exit(parseInt(process.versions.node) === " + NODE_VERSION + " ? 0 : 1)";
    if (failure(List.of("node", "-e", probe)).isEmpty()) {
      return "node";
    }
    Path folder = cache("node-" + NODE_VERSION);
    try {
      install(
          folder,
          List.of(
              "micromamba",
              "create",
              "--yes",
              "--quiet",
              "--prefix=" + folder.resolve("env"),
              "--override-channels",
              "--channel=conda-forge",
              "nodejs=" + NODE_VERSION));
    } catch (InstallException e) {
      throw new InstallException(
          "put Node %d or micromamba on the PATH (%s)".formatted(NODE_VERSION, e.getMessage()));
    }
    return folder.resolve("env/bin/node").toString();
  }

  private Path cache(String name) {
    return ownFile(".cache").resolve(name);
  }

  /** Part of a folder's name, so that an edit to {@code file} installs afresh. */
  private static String fingerprint(Path file) throws IOException {
    return Integer.toHexString(Files.readString(file).hashCode());
  }

  private static void install(Path folder, List<String> command) throws IOException {
    // Written last, so that an interrupted installation is run again.
    Path marker = folder.resolve(".installed");
    if (Files.exists(marker)) {
      return;
    }
    System.err.println("Installing " + folder);
    Files.createDirectories(folder);
    String failure = failure(command);
    if (!failure.isEmpty()) {
      throw new InstallException(failure);
    }
    Files.writeString(marker, "");
  }

  /** Runs a command, and returns why it failed, or the empty string. */
  private static String failure(List<String> command) throws IOException {
    Process process;
    try {
      process = new ProcessBuilder(command).redirectErrorStream(true).start();
    } catch (IOException e) {
      return command.getFirst() + " is not installed";
    }
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    try {
      return process.waitFor() == 0 ? "" : String.join(" ", command) + " failed:\n" + output;
    } catch (InterruptedException e) {
      process.destroy();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
