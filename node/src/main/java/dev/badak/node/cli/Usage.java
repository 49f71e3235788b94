package dev.badak.node.cli;

import dev.badak.runtime.option.Option;
import java.util.Locale;

/** What {@code --help} and {@code --version} print. */
final class Usage {
  private Usage() {}

  static String version() {
    String version = Usage.class.getPackage().getImplementationVersion();
    return "badak " + (version == null ? "(unpackaged build)" : version) + "\n";
  }

  static String help() {
    StringBuilder text =
        new StringBuilder(
            """
            Usage: badak [options] file.js [arguments]
                   badak [options] -e code [arguments]
                   badak [options] --script file.js...

            Running:
            """);
    row(text, "-e, --eval code", "run the code");
    row(text, "-p, --print code", "run the code and print its value");
    row(text, "--script", "run the files as global scripts, with print but no require or process");
    row(text, "-h, --help", "print this text");
    row(text, "-v, --version", "print the version");
    row(text, "--", "end the options");
    text.append("\nEngine:\n");
    for (Option option : Option.values()) {
      Object usual = option.defaultValue();
      String value = usual instanceof Boolean ? "" : "=" + usual;
      row(text, "--" + option.flag() + value.toLowerCase(Locale.ROOT), option.help());
    }
    text.append("\nWatching, on standard error:\n");
    for (Trace trace : Trace.values()) {
      row(text, trace.flag, trace.help);
    }
    row(text, "--java-stack", "add the Java stack to the report of an internal error");
    text.append("\nEnvironment:\n");
    row(text, "UV_THREADPOOL_SIZE=4", "threads in the worker pool, up to 1024");
    return text.append("\nValues shown are the defaults.\n").toString();
  }

  private static void row(StringBuilder text, String flag, String help) {
    text.append("  ").append(flag).repeat(' ', Math.max(2, 27 - flag.length()));
    text.append(help).append('\n');
  }
}
