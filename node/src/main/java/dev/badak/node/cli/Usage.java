package dev.badak.node.cli;

import dev.badak.node.flag.Flag;
import dev.badak.node.trace.Trace;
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
                   badak [options] [-] [arguments]     (standard input, or the REPL)
                   badak [options] --script file.js...

            Running:
            """);
    flags(text, false);
    row(text, "--", "end the options");
    text.append("\nEngine:\n");
    for (Option option : Option.values()) {
      Object usual = option.defaultValue();
      String value = usual instanceof Boolean ? "" : "=" + usual;
      if (!option.isOptimisation()) {
        row(text, "--" + option.flag() + value.toLowerCase(Locale.ROOT), option.help());
      }
    }
    text.append("\nOptimisations, which --no-NAME switches off:\n");
    for (Option option : Option.values()) {
      if (option.isOptimisation()) {
        row(text, option.flag(), option.help());
      }
    }
    text.append("\nWatching:\n");
    flags(text, true);
    text.append("\nTraces, on standard error:\n");
    for (Trace trace : Trace.values()) {
      row(text, trace.flag, trace.help);
    }
    text.append("\nEnvironment:\n");
    row(text, "NODE_OPTIONS", "options that come before those of the command line");
    row(text, "NODE_PATH", "more folders in which require looks for packages");
    row(text, "UV_THREADPOOL_SIZE=4", "threads in the worker pool, up to 1024");
    return text.append("\nValues shown are the defaults.\n").toString();
  }

  private static void flags(StringBuilder text, boolean forWatching) {
    for (Flag flag : Flag.values()) {
      if (flag.help != null && flag.isForWatching() == forWatching) {
        row(text, spelling(flag), flag.help);
      }
    }
  }

  private static String spelling(Flag flag) {
    return (flag.letter == 0 ? "" : "-" + flag.letter + ", ")
        + (flag.isOnByDefault() ? "--no-" : "--")
        + flag.word
        + (flag.isSwitch() ? "" : " " + flag.placeholder);
  }

  private static void row(StringBuilder text, String flag, String help) {
    text.append("  ").append(flag).repeat(' ', Math.max(2, 27 - flag.length()));
    text.append(help).append('\n');
  }
}
