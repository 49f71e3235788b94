package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.embed.api.Context;
import dev.badak.embed.api.JavaScriptException;
import dev.badak.embed.api.Script;
import dev.badak.embed.api.ScriptStoppedException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Node's API in a context of the Java API. */
class EmbeddedNodeTest {
  private final StringBuilder output = new StringBuilder();

  @AutoClose
  private final Context context = Context.builder().allowNodeApi().output(output).build();

  @Test
  void isOnlyThereOnRequest() {
    try (Context plain = Context.create()) {
      assertThat(plain.eval("typeof require + typeof process").asString())
          .isEqualTo("undefinedundefined");
    }
  }

  @Test
  void requiresImportsAndReads(@TempDir Path folder) throws IOException {
    context.set("file", Files.writeString(folder.resolve("a b.js"), "exports.n = 1").toString());
    assertThat(context.eval("require(file).n").asInt()).isEqualTo(1);
    assertThat(context.eval("require('fs/promises').readFile(file)").await().as(byte[].class))
        .isEqualTo(Files.readAllBytes(folder.resolve("a b.js")));
    Script module = Script.parseModule("main.mjs", "export { sep } from 'node:path/posix'");
    assertThat(context.eval(module).get("sep").asString()).isEqualTo("/");
  }

  @Test
  void writesWholeCharacters() {
    context.eval(
        """
        setImmediate(() => console.log({ a: 1 }));
        process.nextTick(() => Buffer.from('é').forEach(b => process.stdout.write(Buffer.of(b))));
        """);
    context.runLoop();
    assertThat(output).hasToString("é{ a: 1 }\n");
  }

  @Test
  void startsWorkersAndBroadcastsToThem() {
    context.eval(
        """
        const channel = new BroadcastChannel('news');
        channel.onmessage = ({ data }) => navigator.locks.request('a', () => {
          console.log(data);
          channel.close();
        });
        new (require('worker_threads').Worker)(`
          const channel = new BroadcastChannel('news');
          channel.postMessage(6 * 7);
          channel.close();`, { eval: true });
        """);
    context.runLoop();
    assertThat(output).hasToString("42\n");
  }

  @Test
  void closingEndsItsWorkers() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      context.set("port", server.getLocalPort());
      context
          .eval(
              """
              new Promise((resolve) => new (require('worker_threads').Worker)(`
                require('net').connect(${port}, '127.0.0.1', () => {
                  require('worker_threads').parentPort.postMessage('connected');
                  for (;;);
                });`, { eval: true }).on('message', resolve))
              """)
          .await();
      try (Socket fromWorker = server.accept()) {
        fromWorker.setSoTimeout(50_000);
        context.close();
        assertThat(fromWorker.getInputStream().read()).isEqualTo(-1);
      }
    }
  }

  @Test
  void exitEndsOnlyTheContext() {
    assertThatThrownBy(() -> context.eval("process.exit(3)"))
        .isInstanceOf(ScriptStoppedException.class)
        .hasMessageEndingWith("status 3");
  }

  @Test
  void anUncaughtErrorEndsItToo() {
    context.eval("setTimeout(() => { throw Error('late') })");
    assertThatThrownBy(context::runLoop)
        .isInstanceOf(JavaScriptException.class)
        .hasMessage("Error: late");
    assertThatThrownBy(context::runLoop).isInstanceOf(ScriptStoppedException.class);
  }

  @Test
  void builtInsSurviveAFirstUseAtTheEndOfADefaultStack() {
    context.eval("require('./src/test/resources/hostile/first-use.js')");
    assertThat(output).isEmpty();
  }
}
