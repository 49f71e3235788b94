package dev.badak.node.cli;

import dev.badak.node.host.Exit;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments, understood. Flags end at {@code --} or at the first argument that is not one. */
final class CommandLine {
  Options options = Options.DEFAULTS;
  final List<Trace> traces = new ArrayList<>();
  boolean isShell;
  boolean printsResult;
  boolean showsJavaStack;

  /** The code of {@code -e} or {@code -p}. */
  @Nullable String code;

  /** The text to print instead of running anything. */
  @Nullable String notice;

  /** What follows the flags. */
  final List<String> operands;

  private final List<String> arguments;
  private int next;

  /** Throws {@link Exit} if the arguments make no sense. */
  CommandLine(List<String> arguments) {
    this.arguments = arguments;
    while (notice == null && atFlag()) {
      String argument = arguments.get(next++);
      if (argument.equals("--")) {
        break;
      }
      int equals = argument.startsWith("--") ? argument.indexOf('=') : -1;
      if (equals < 0) {
        read(argument, null);
      } else {
        read(argument.substring(0, equals), argument.substring(equals + 1));
      }
    }
    operands = arguments.subList(next, arguments.size());
    if (notice == null && code == null && operands.isEmpty()) {
      throw misuse("nothing to run: give a file, or code after -e");
    }
  }

  private boolean atFlag() {
    return next < arguments.size() && arguments.get(next).startsWith("-");
  }

  private void read(String flag, @Nullable String value) {
    switch (flag) {
      case "-e", "--eval" -> code = valueOf(flag, value);
      case "-p", "--print", "-pe" -> {
        printsResult = true;
        if (value != null || !atEval()) {
          code = valueOf(flag, value);
        }
      }
      default -> {
        Option option = flag.startsWith("--") ? Option.named(flag.substring(2)) : null;
        if (option != null) {
          set(option, flag, value);
        } else {
          readSwitch(value == null ? flag : flag + "=" + value);
        }
      }
    }
  }

  private boolean atEval() {
    return atFlag() && (arguments.get(next).equals("-e") || arguments.get(next).equals("--eval"));
  }

  private void readSwitch(String flag) {
    switch (flag) {
      case "-h", "--help" -> notice = Usage.help();
      case "-v", "--version" -> notice = Usage.version();
      case "--script" -> isShell = true;
      case "--java-stack" -> showsJavaStack = true;
      default -> {
        Trace trace = Trace.named(flag);
        if (trace == null) {
          throw misuse("bad option: " + flag);
        } else if (!traces.contains(trace)) {
          traces.add(trace);
        }
      }
    }
  }

  private void set(Option option, String flag, @Nullable String value) {
    boolean isBareSwitch = value == null && option.defaultValue() instanceof Boolean;
    try {
      options = options.with(option, isBareSwitch ? "true" : valueOf(flag, value));
    } catch (IllegalArgumentException invalid) {
      throw misuse(String.valueOf(invalid.getMessage()));
    }
  }

  private String valueOf(String flag, @Nullable String attached) {
    if (attached != null) {
      return attached;
    } else if (next == arguments.size()) {
      throw misuse(flag + " requires an argument");
    }
    return arguments.get(next++);
  }

  private static Exit misuse(String problem) {
    return new Exit(Exit.BAD_USAGE, problem + "\nTry 'badak --help'.");
  }
}
