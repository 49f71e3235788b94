package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.node.posix.Descriptors;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What sockets leave behind. Their behaviour is tested by the programs. */
final class NetworkTest {
  @ParameterizedTest
  @ValueSource(strings = {"epoll", "nio"})
  void aProgramThatExitsInACallbackLeavesNoDescriptor(String transport) {
    String program =
        """
        process.env.BADAK_TRANSPORT = process.argv[1];
        dgram.createSocket('udp4').bind(0, '127.0.0.1');
        let count = 0;
        const server = net.createServer(() => ++count === 50 && process.exit(console.log(count)));
        server.listen(0, '127.0.0.1', () => {
          for (let i = 0; i < 50; i++) net.connect(server.address().port, '127.0.0.1').write('a');
        });
        """;
    Run.badak("-e", program, transport).printed("50\n");
    int before = Descriptors.allOpen().length;
    Run.badak("-e", program, transport).printed("50\n");
    assertThat(Descriptors.allOpen().length).isLessThanOrEqualTo(before);
  }

  @Test
  void terminatingAWorkerClosesItsSockets() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String program =
          """
          const code = `require('net').connect(${process.argv[1]}, '127.0.0.1', () => {
            require('worker_threads').parentPort.postMessage('connected');
          })`;
          const worker = new worker_threads.Worker(code, { eval: true });
          worker.on('message', async (word) => console.log(word, await worker.terminate()));
          """;
      Run.badak("-e", program, String.valueOf(server.getLocalPort())).printed("connected 1\n");
      try (Socket accepted = server.accept()) {
        accepted.setSoTimeout(10_000);
        assertThat(accepted.getInputStream().read()).isEqualTo(-1);
      }
    }
  }

  @Test
  void aSocketFileIsRemovedOnlyIfTheProgramEndsByItself(@TempDir Path directory) {
    Run.in(directory, "-e", "net.createServer().listen('ended').unref()").printed("");
    Run.in(directory, "-e", "net.createServer().listen('exited', () => process.exit())")
        .printed("");
    assertThat(directory.toFile().list()).containsExactly("exited");
  }

  @Test
  void lookUpsLeaveHalfOfThePoolFree() {
    String program =
        """
        for (let i = 0; i < 20; i++) dns.lookup('localhost', () => {});
        console.log(process._getActiveRequests().length);
        """;
    Run.badak("-e", program).printed("2\n");
  }
}
