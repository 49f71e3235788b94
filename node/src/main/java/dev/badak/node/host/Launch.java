package dev.badak.node.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the launcher tells the JVM. It is a shell script, and both a shell and the JVM's needs
 * change the environment, so it passes the original along. The system gives a script no name of the
 * caller's choosing, so a parent that is Badak passes that in a variable.
 */
public final class Launch {
  /** Holds {@code process.argv0}. */
  private static final String NAME_VARIABLE = "BADAK_ARGV0";

  /** Holds the home of the parent's JDK, which the child's environment may not lead to. */
  private static final String JDK_VARIABLE = "BADAK_JDK";

  /** Holds the null-terminated variables that the launcher was given, in Base64. */
  private static final String ORIGINAL_VARIABLE = "BADAK_ENVIRON";

  private Launch() {}

  public static String executable() {
    return Path.of(System.getProperty("badak.launcher", "badak")).normalize().toString();
  }

  public static String invokedAs() {
    return requireNonNullElse(System.getenv(NAME_VARIABLE), executable());
  }

  /** Whether a standard descriptor is a terminal; null if the launcher has not said. */
  public static @Nullable Boolean isTerminal(int descriptor) {
    String terminals = System.getProperty("badak.tty");
    return (terminals == null || descriptor > 2) ? null : terminals.indexOf('0' + descriptor) >= 0;
  }

  /** The NAME=value strings to start a program with, which are more if it is the launcher. */
  public static List<String> environmentFor(Path program, String name, List<String> variables) {
    if (!program.normalize().toString().equals(executable())) {
      return variables;
    }
    List<String> all = new ArrayList<>(variables);
    all.add(NAME_VARIABLE + "=" + name);
    all.add(JDK_VARIABLE + "=" + System.getProperty("java.home"));
    return all;
  }

  /** The environment that the caller gave. */
  public static Map<String, String> environment() {
    String original = System.getenv(ORIGINAL_VARIABLE);
    Map<String, String> variables =
        original == null || original.isEmpty() ? withoutLaunchersOwn() : decode(original);
    variables.remove(NAME_VARIABLE);
    variables.remove(JDK_VARIABLE);
    return variables;
  }

  private static Map<String, String> decode(String encoded) {
    Map<String, String> variables = new LinkedHashMap<>();
    for (String entry :
        new String(Base64.getMimeDecoder().decode(encoded), UTF_8).split("\0", -1)) {
      int equals = entry.indexOf('=');
      if (equals > 0) {
        variables.putIfAbsent(entry.substring(0, equals), entry.substring(equals + 1));
      }
    }
    return variables;
  }

  /** For a system where the launcher cannot read its original environment. */
  private static Map<String, String> withoutLaunchersOwn() {
    Map<String, String> variables = new TreeMap<>(System.getenv());
    variables.remove(ORIGINAL_VARIABLE);
    variables.remove("_JAVA_SR_SIGNUM");
    String locale = System.getProperty("badak.LC_ALL");
    if (locale != null && locale.isEmpty()) {
      variables.remove("LC_ALL");
    } else if (locale != null) {
      variables.put("LC_ALL", locale);
    }
    return variables;
  }
}
