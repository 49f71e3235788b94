package dev.badak.node.resolve;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names of Node's built-in modules. */
public final class BuiltinNames {
  public static final String SCHEME = "node:";

  /** Those that start with the scheme have no shorter name. */
  public static final List<String> NAMES =
      List.of(
          """
          _http_agent _http_client _http_common _http_incoming _http_outgoing _http_server \
          _tls_common _tls_wrap assert assert/strict async_hooks buffer child_process cluster \
          console constants crypto dgram diagnostics_channel dns dns/promises domain events fs \
          fs/promises http http2 https inspector inspector/promises module net os path \
          path/posix path/win32 perf_hooks process punycode querystring readline \
          readline/promises repl stream stream/consumers stream/promises stream/web \
          string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 \
          vm wasi worker_threads zlib node:ffi node:sea node:sqlite node:test \
          node:test/reporters\
          """
              .split(" "));

  private static final Set<String> SET = new HashSet<>(NAMES);

  private BuiltinNames() {}

  /** Whether a program's request names a built-in module. */
  public static boolean includes(String request) {
    return SET.contains(request)
        || (request.startsWith(SCHEME)
            && !part(request).startsWith(SCHEME)
            && SET.contains(part(request)));
  }

  /** The name of the part of the API that a request for a built-in module means. */
  public static String part(String request) {
    return request.startsWith(SCHEME) ? request.substring(SCHEME.length()) : request;
  }

  /** Whether the module becomes a global variable in the REPL and under {@code -e}. */
  public static boolean isGlobalWithoutFile(String name) {
    return name.indexOf('/') < 0
        && name.indexOf(':') < 0
        && name.charAt(0) != '_'
        && !name.equals("console")
        && !name.equals("process");
  }
}
