package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Packages import modules that they never call, so all of them load. */
class EveryModuleTest {
  @Test
  void loadsWithAllItsExports() {
    Run run =
        Run.badak(
            "-e",
            """
            for (const name of require('module').builtinModules) {
              const copy = { ...require(name) };
              import(name).then((namespace) => {
                if (!Object.keys(copy).every((key) => key in namespace)) console.log(name);
              });
            }
            """);
    assertThat(run.out()).isEmpty();
    assertThat(run.status()).as(run.err()).isZero();
  }

  @Test
  void missingClassesCanBeExtended() {
    Run.badak(
            "-e",
            """
            const http = require('http');
            class Request extends http.IncomingMessage {}
            const agent = new (class extends require('https').Agent {})({ maxSockets: 2 });
            console.log(Request.prototype instanceof require('stream').Readable);
            console.log(agent.protocol, agent.maxSockets, http.STATUS_CODES[404]);
            console.log(require('http2').constants.HTTP2_HEADER_PATH, navigator.userAgent);
            """)
        .printed("true\nhttps: 2 Not Found\n:path Node.js/26\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "require('async_hooks').createHook({ init() {} }).enable()",
        "require('crypto').setEngine('x')",
        "require('zlib').createZipArchiveSync([])",
        "new WebSocket('ws://localhost')"
      })
  void usingWhatIsMissingSaysSo(String code) {
    Run run = Run.badak("-e", code);
    assertThat(run.err()).contains("ERR_NOT_SUPPORTED", "Badak does not support");
    assertThat(run.status()).isOne();
  }
}
