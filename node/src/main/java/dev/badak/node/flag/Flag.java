package dev.badak.node.flag;

import org.jspecify.annotations.Nullable;

/**
 * The flags of the command, other than the engine's options and traces. One without a placeholder
 * is a switch, which {@code --no-} turns off. Those without help are left out of {@code --help}.
 */
public enum Flag {
  EVAL("eval", 'e', "code", "run the code"),
  PRINT("print", 'p', null, "print the value of the code, which may follow this flag"),
  CHECK("check", 'c', null, "check the syntax and run nothing"),
  INTERACTIVE("interactive", 'i', null, "start the REPL even without a terminal"),
  TEST("test", null, "run the test files that are named, or all that can be found"),
  SCRIPT("script", null, "run the files as global scripts, with print but no require or process"),
  HELP("help", 'h', null, "print this text"),
  VERSION("version", 'v', null, "print the version"),
  ENV_FILE("env-file", "file", "add the file's variables to the environment"),
  ENV_FILE_IF_EXISTS("env-file-if-exists", "file", "the same, for a file that may be missing"),

  // From here on, flags may also stand in NODE_OPTIONS.
  REQUIRE("require", 'r', "module", "require the module first"),
  IMPORT("import", "module", "import the module first"),
  INPUT_TYPE("input-type", "type", "take -e or standard input as 'commonjs' or 'module'"),
  CONDITIONS("conditions", 'C', "name", "also match this condition in exports and imports"),
  PRESERVE_SYMLINKS("preserve-symlinks", null, "name modules by their links, not their targets"),
  PRESERVE_SYMLINKS_MAIN("preserve-symlinks-main", null, "the same for the main module"),
  LOADER("experimental-loader", "module", "register the module's resolve and load hooks"),
  WARNINGS("warnings", null, "print no warnings"),
  DEPRECATION("deprecation", null, "give no deprecation warnings"),
  DISABLE_WARNING("disable-warning", "name", "print no warning of this code or type"),
  TRACE_WARNINGS("trace-warnings", null, "print the stack of each warning"),
  TRACE_DEPRECATION("trace-deprecation", null, "print the stack of each deprecation warning"),
  TRACE_EXIT("trace-exit", null, "print the stack of a call of process.exit"),
  THROW_DEPRECATION("throw-deprecation", null, "throw deprecation warnings"),
  PENDING_DEPRECATION("pending-deprecation", null, "also warn of what will be deprecated"),
  REDIRECT_WARNINGS("redirect-warnings", "file", "append warnings to the file"),
  UNHANDLED_REJECTIONS(
      "unhandled-rejections", "mode", "throw, strict, warn, warn-with-error-code or none"),
  EXPOSE_GC("expose-gc", null, "define the global function gc"),
  TITLE("title", "text", "set process.title"),
  STACK_TRACE_LIMIT("stack-trace-limit", "n", "set Error.stackTraceLimit"),
  DNS_RESULT_ORDER("dns-result-order", "order", "verbatim, ipv4first or ipv6first"),
  FAMILY_AUTOSELECTION(
      "network-family-autoselection", null, "connect to a name's first address only"),
  FAMILY_ATTEMPT_TIMEOUT("network-family-autoselection-attempt-timeout", "ms", null),
  MAX_HTTP_HEADER_SIZE("max-http-header-size", "bytes", "limit the headers of an HTTP message"),
  INSECURE_HTTP_PARSER("insecure-http-parser", null, "accept HTTP that is invalid or ambiguous"),
  USE_ENV_PROXY("use-env-proxy", null, "send requests through HTTP_PROXY and HTTPS_PROXY"),
  JAVA_STACK("java-stack", null, "add the Java stack to the report of an internal error"),

  REPORT("report", "out.html", "write a page that tells what the run cost, and why"),
  CPU_PROF("cpu-prof", null, "write a CPU profile for Chrome's DevTools"),
  CPU_PROF_NAME("cpu-prof-name", "file", "name the profile"),
  CPU_PROF_DIR("cpu-prof-dir", "folder", "put the profile in the folder"),
  CPU_PROF_INTERVAL("cpu-prof-interval", "us", "sample this often, in place of every 1000"),
  TRACE_FILTER("trace-filter", "names", "trace only these functions; * stands for any text"),
  TRACE_FILE("trace-file", "file", "write the traces to the file"),
  TRACE_FORMAT("trace-format", "name", "text, json or jfr, in place of the file's extension"),
  PRINT_IR_AFTER("print-ir-after", "pass", "print each graph after this pass, or after 'all'"),
  DUMP_CLASSES("dump-classes", "folder", "save each generated class, for javap"),
  ADDONS("addons", null, null),
  GLOBAL_SEARCH_PATHS("global-search-paths", null, null),
  REQUIRE_MODULE("require-module", null, null),
  TRACE_REQUIRE_MODULE("trace-require-module", "mode", null),
  DETECT_MODULE("experimental-detect-module", null, null),
  IMPORT_META_RESOLVE("experimental-import-meta-resolve", null, null),
  VM_MODULES("experimental-vm-modules", null, null),
  REPL_AWAIT("experimental-repl-await", null, null),
  ENABLE_SOURCE_MAPS("enable-source-maps", null, "have stack traces name the original files"),
  NO_EVAL("disallow-code-generation-from-strings", null, null),

  TLS_CIPHER_LIST("tls-cipher-list", "list", "set tls.DEFAULT_CIPHERS"),
  TLS_MIN_1_0("tls-min-v1.0", null, null),
  TLS_MIN_1_1("tls-min-v1.1", null, null),
  TLS_MIN_1_2("tls-min-v1.2", null, null),
  TLS_MIN_1_3("tls-min-v1.3", null, "use no TLS older than 1.3 unless asked"),
  TLS_MAX_1_2("tls-max-v1.2", null, "use no TLS newer than 1.2 unless asked"),
  TLS_MAX_1_3("tls-max-v1.3", null, null),
  USE_BUNDLED_CA("use-bundled-ca", null, null),
  USE_OPENSSL_CA("use-openssl-ca", null, "trust the system's authorities, and not the JVM's"),
  USE_SYSTEM_CA("use-system-ca", null, "trust the system's authorities as well as the JVM's"),

  TEST_CONCURRENCY("test-concurrency", "n", null),
  TEST_FORCE_EXIT("test-force-exit", null, null),
  TEST_ISOLATION("test-isolation", "mode", null),
  TEST_NAME_PATTERN("test-name-pattern", "pattern", null),
  TEST_ONLY("test-only", null, null),
  TEST_REPORTER("test-reporter", "name", null),
  TEST_REPORTER_DESTINATION("test-reporter-destination", "file", null),
  TEST_SHARD("test-shard", "shard", null),
  TEST_SKIP_PATTERN("test-skip-pattern", "pattern", null),
  TEST_TIMEOUT("test-timeout", "ms", null),
  TEST_UPDATE_SNAPSHOTS("test-update-snapshots", null, null),

  // These size V8's memory, which scripts often ask for. The JVM has its own options for that.
  MAX_OLD_SPACE_SIZE("max-old-space-size", "MB", null),
  MAX_SEMI_SPACE_SIZE("max-semi-space-size", "MB", null),
  STACK_SIZE("stack-size", "KB", null);

  /** Without the leading dashes. */
  public final String word;

  /** Zero if there is no short form. */
  public final char letter;

  public final @Nullable String placeholder;
  public final @Nullable String help;

  Flag(String word, @Nullable String placeholder, @Nullable String help) {
    this(word, '\0', placeholder, help);
  }

  Flag(String word, char letter, @Nullable String placeholder, @Nullable String help) {
    this.word = word;
    this.letter = letter;
    this.placeholder = placeholder;
    this.help = help;
  }

  /** The flag that is spelt so, with its dashes. */
  public static @Nullable Flag named(String spelling) {
    String word =
        switch (spelling) {
          case "--loader" -> LOADER.word;
          case "--experimental-require-module" -> REQUIRE_MODULE.word;
          default -> spelling.startsWith("--") ? spelling.substring(2) : "";
        };
    for (Flag flag : values()) {
      if (flag.word.equals(word)
          || (flag.letter != 0 && spelling.length() == 2 && spelling.charAt(1) == flag.letter)) {
        return flag;
      }
    }
    return null;
  }

  public boolean isSwitch() {
    return placeholder == null;
  }

  public boolean isOnByDefault() {
    return this == WARNINGS
        || this == DEPRECATION
        || this == ADDONS
        || this == GLOBAL_SEARCH_PATHS
        || this == REQUIRE_MODULE
        || this == DETECT_MODULE
        || this == FAMILY_AUTOSELECTION
        || this == REPL_AWAIT;
  }

  /** Whether it is about traces, profiles or reports. */
  public boolean isForWatching() {
    return compareTo(REPORT) >= 0 && compareTo(DUMP_CLASSES) <= 0;
  }

  public boolean isAllowedInEnvironment() {
    return compareTo(REQUIRE) >= 0;
  }
}
