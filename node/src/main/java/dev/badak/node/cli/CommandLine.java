package dev.badak.node.cli;

import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Invocation;
import dev.badak.node.trace.Trace;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments, understood. Flags end at {@code --} or at the first argument that is not one. */
final class CommandLine {
  Options options;
  final Flags flags = new Flags();
  final List<Trace> traces = new ArrayList<>();

  /** What follows the flags. */
  final List<String> operands;

  private List<String> arguments;
  private int next;
  private boolean isInEnvironment = true;

  /** Throws {@link Exit} if the arguments make no sense. */
  CommandLine(Invocation invocation) {
    this(invocation, Options.DEFAULTS);
  }

  CommandLine(Invocation invocation, Options defaults) {
    options = defaults;
    String nodeOptions = invocation.environment().get("NODE_OPTIONS");
    List<String> given = invocation.arguments();
    arguments = nodeOptions == null ? List.of() : words(nodeOptions);
    readFlags();
    arguments = given;
    next = 0;
    isInEnvironment = false;
    readFlags();
    flags.execArgv.addAll(given.subList(0, next));
    operands = given.subList(at("--") ? next + 1 : next, given.size());
    if (flags.last(Flag.PRINT_IR_AFTER) != null) {
      addTrace("--print-ir");
    }
    validate();
  }

  /** The text to print instead of running anything. */
  @Nullable String notice() {
    return flags.isOn(Flag.VERSION) ? Usage.version() : flags.isOn(Flag.HELP) ? Usage.help() : null;
  }

  /** Whether anything is to listen to the engine. */
  boolean isWatched() {
    return !traces.isEmpty()
        || options.isOn(Option.ALLOW_NATIVES)
        || flags.isOn(Flag.CPU_PROF)
        || flags.last(Flag.REPORT) != null
        || flags.last(Flag.DUMP_CLASSES) != null;
  }

  private void readFlags() {
    while (atFlag() && !at("--") && !flags.isOn(Flag.HELP) && !flags.isOn(Flag.VERSION)) {
      String argument = arguments.get(next++);
      int equals = argument.startsWith("--") ? argument.indexOf('=') : -1;
      if (equals < 0) {
        read(argument.equals("-pe") ? "-p" : argument, null);
      } else {
        read(argument.substring(0, equals), argument.substring(equals + 1));
      }
    }
  }

  private boolean atFlag() {
    return next < arguments.size() && arguments.get(next).startsWith("-") && !at("-");
  }

  private boolean at(String argument) {
    return next < arguments.size() && arguments.get(next).equals(argument);
  }

  private void read(String written, @Nullable String value) {
    String name = written.replace('_', '-');
    Flag flag = Flag.named(name);
    Flag negated = name.startsWith("--no-") ? Flag.named("-" + name.substring(4)) : null;
    Option option = name.startsWith("--") ? Option.named(name.substring(2)) : null;
    if (flag != null) {
      set(flag, written, value);
    } else if (negated != null && negated.isSwitch()) {
      flags.add(negated, "false");
    } else if (option != null) {
      set(option, written, value);
    } else if (value == null
        && name.startsWith("--")
        && Option.negatedBy(name.substring(2)) != null) {
      options = options.withFlags(name);
    } else {
      addTrace(value == null ? written : written + "=" + value);
    }
  }

  private void set(Flag flag, String written, @Nullable String value) {
    if (isInEnvironment && !flag.isAllowedInEnvironment()) {
      throw misuse(written + " is not allowed in NODE_OPTIONS");
    }
    if (flag.isSwitch() && value != null && flag != Flag.PRINT) {
      throw misuse("bad option: " + written + "=" + value);
    }
    flags.add(flag, flag.isSwitch() ? "true" : valueOf(written, value));
    if (flag == Flag.PRINT && (value != null || (next < arguments.size() && !atKnownFlag()))) {
      flags.add(Flag.EVAL, valueOf(written, value));
    }
  }

  /** Code may start with a minus sign too. */
  private boolean atKnownFlag() {
    return atFlag()
        && (arguments.get(next).startsWith("--") || Flag.named(arguments.get(next)) != null);
  }

  private void set(Option option, String written, @Nullable String value) {
    boolean isBareSwitch = value == null && option.defaultValue() instanceof Boolean;
    try {
      options = options.with(option, isBareSwitch ? "true" : valueOf(written, value));
    } catch (IllegalArgumentException invalid) {
      throw misuse(String.valueOf(invalid.getMessage()));
    }
  }

  private void addTrace(String written) {
    Trace trace = Trace.named(written);
    if (trace == null) {
      throw misuse(
          isInEnvironment ? written + " is not allowed in NODE_OPTIONS" : "bad option: " + written);
    } else if (!traces.contains(trace)) {
      traces.add(trace);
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

  private void validate() {
    requireOneOf(Flag.INPUT_TYPE, "commonjs", "module");
    requireOneOf(
        Flag.UNHANDLED_REJECTIONS, "throw", "strict", "warn", "warn-with-error-code", "none");
    requireOneOf(Flag.TRACE_REQUIRE_MODULE, "all", "no-node-modules");
    requireOneOf(Flag.TRACE_FORMAT, "text", "json", "jfr");
    for (Flag setting : List.of(Flag.CPU_PROF_NAME, Flag.CPU_PROF_DIR, Flag.CPU_PROF_INTERVAL)) {
      boolean servesReport = setting == Flag.CPU_PROF_INTERVAL && flags.last(Flag.REPORT) != null;
      if (flags.last(setting) != null && !flags.isOn(Flag.CPU_PROF) && !servesReport) {
        throw misuse("--" + setting.word + " must be used with --cpu-prof");
      }
    }
    for (Flag setting : List.of(Flag.TRACE_FILE, Flag.TRACE_FORMAT)) {
      if (flags.last(setting) != null && traces.isEmpty()) {
        throw misuse("--" + setting.word + " must be used with a trace, such as --trace-opt");
      }
    }
    forbidTogether(Flag.CHECK, Flag.EVAL);
    forbidTogether(Flag.TEST, Flag.CHECK);
    forbidTogether(Flag.TEST, Flag.EVAL);
    forbidTogether(Flag.TEST, Flag.INTERACTIVE);
    if (flags.isOn(Flag.SCRIPT) && flags.last(Flag.EVAL) == null && operands.isEmpty()) {
      throw misuse("nothing to run: give a file, or code after -e");
    }
  }

  private void requireOneOf(Flag flag, String... choices) {
    String value = flags.last(flag);
    if (value != null && !List.of(choices).contains(value)) {
      throw misuse("invalid value for --" + flag.word + "; use " + String.join(", ", choices));
    }
  }

  private void forbidTogether(Flag one, Flag other) {
    if (flags.last(one) != null && flags.last(other) != null) {
      throw misuse("either --" + one.word + " or --" + other.word + " can be used, not both");
    }
  }

  /** Splits at spaces, except inside double quotes, where a backslash escapes what follows it. */
  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean isQuoted = false;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : ' ';
      if (c == '"') {
        isQuoted = !isQuoted;
      } else if (isQuoted || c != ' ') {
        word.append(isQuoted && c == '\\' && i + 1 < text.length() ? text.charAt(++i) : c);
      } else if (!word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
    }
    if (isQuoted) {
      throw misuse("invalid value for NODE_OPTIONS (unterminated string)");
    }
    return words;
  }

  static Exit misuse(String problem) {
    return new Exit(Exit.BAD_USAGE, problem + "\nTry 'badak --help'.");
  }
}
