package dev.badak.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What only a process of its own can show. */
class MainTest {
  private static Process start(String jvmOption, String code) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new ProcessBuilder(
            java,
            jvmOption,
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "-e",
            code)
        .start();
  }

  private static Run finish(Process process) throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  @Test
  void runningOutOfMemoryIsOneLine() throws IOException, InterruptedException {
    Run run =
        finish(
            start("-Xmx32m", "console.log('é'); const all = []; for (;;) all.push([all.length])"));
    assertThat(run.status()).isEqualTo(134);
    assertThat(run.out()).isEqualTo("é\n");
    assertThat(run.err()).startsWith("badak: JavaScript heap out of memory").hasLineCount(1);
  }

  @Test
  void aCallSiteKeepsNoClosureAlive() {
    String code =
        """
        const call = (f) => f();
        function visit() { const large = {}; call(() => large); return new WeakRef(large); }
        const held = visit();
        setImmediate(() => { gc(); console.log(held.deref()); });
        """;
    Run.badak("--expose-gc", "-e", code).printed("undefined\n");
  }

  @Test
  void everyStatedLimitHoldsInASmallHeap() throws IOException, InterruptedException {
    finish(start("-Xmx512m", "require('./src/test/resources/hostile/limits.js')")).printed("");
  }

  @Test
  void builtInsSurviveAFirstUseAtTheEndOfTheStack() throws IOException, InterruptedException {
    String code =
        """
        const options = { resourceLimits: { stackSizeMb: 0.125 } };
        new worker_threads.Worker('./src/test/resources/hostile/first-use.js', options);
        """;
    finish(start("-Xmx512m", code)).printed("");
  }

  @Test
  void aReaderThatLeavesEndsTheProgram() throws IOException, InterruptedException {
    Process process = start("-Xmx64m", "for (;;) console.log('y')");
    process.getInputStream().close();
    assertThat(process.getErrorStream().readAllBytes()).isEmpty();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void dateLoadsNoTemporalAndTemporalLoadsNoIcu() throws IOException, InterruptedException {
    assertThat(finish(start("-Xlog:class+load", "String(new Date())")).out())
        .contains("stdlib.zone.DefaultZone ")
        .doesNotContain("stdlib.temporal");
    String code = "String(Temporal.Now.zonedDateTimeISO('Asia/Tokyo').add({ months: 1 }))";
    assertThat(finish(start("-Xlog:class+load", code)).out())
        .contains("stdlib.temporal.text.IsoWriter ")
        .doesNotContain("com.ibm.icu", "stdlib.intl");
  }

  @Test
  void typesWithLocaleMethodsLoadNoIntl() throws IOException, InterruptedException {
    String code = "[new Date().toJSON(), 1.5.toFixed(), 1n.toString(), 'a'.toUpperCase()].join()";
    assertThat(finish(start("-Xlog:class+load", code)).out())
        .contains("stdlib.string.StringUnicode ")
        .doesNotContain("com.ibm.icu", "stdlib.intl");
  }

  @Test
  void commonCryptographyAndGzipLoadNoLibrary() throws IOException, InterruptedException {
    String code =
        """
        const crypto = require('crypto');
        const key = crypto.pbkdf2Sync(crypto.hash('sha256', 'a'), 'salt', 1, 32, 'sha512');
        for (const name of ['aes-256-gcm', 'aes-256-cbc']) {
          crypto.createCipheriv(name, key, key.subarray(16)).final();
        }
        const { privateKey } = crypto.generateKeyPairSync('ec', { namedCurve: 'P-256' });
        crypto.sign('sha256', key, privateKey.export({ type: 'sec1', format: 'pem' }));
        require('zlib').gzipSync(key);
        """;
    assertThat(finish(start("-Xlog:class+load", code)).out())
        .contains("crypto.key.NistCurve ", "zlib.Deflating ")
        .doesNotContain("org.bouncycastle", "com.github.luben", "brotli4j.");
  }

  @Test
  void theCommonestFileOperationsLinkNothing() throws IOException, InterruptedException {
    String code =
        """
        fs.writeFileSync(os.devNull, fs.readFileSync(path.join('.', 'pom.xml')));
        fs.mkdirSync(fs.realpathSync('src'), { recursive: true });
        console.log(fs.existsSync('missing'), fs.readdirSync('.').includes('src'));
        """;
    assertThat(finish(start("-Xlog:class+load", code)).out())
        .contains("false true")
        .doesNotContain("posix.Libc");
  }

  @Test
  void aOneLineScriptLoadsNothingThatItDoesNotUse() throws IOException, InterruptedException {
    assertThat(finish(start("-Xlog:class+load", "console.log('hello')")).out())
        .contains("dev.badak.node.console.Console ")
        .doesNotContain(
            "EventLoop",
            "Inspector",
            "ProcessObject",
            "node.buffer",
            "node.fs",
            "com.ibm.icu",
            "objectweb");
  }
}
