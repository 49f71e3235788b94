package dev.badak.node;

import org.junit.jupiter.api.Test;

/** What of HTTP needs a flag, or is stricter than in Node. The rest is among the programs. */
class HttpTest {
  /** Gives a server one connection in memory, and prints the first line of each write to it. */
  private static final String SERVE =
      """
      function serve(listener, takesResponses = true) {
        const connection = new (require('stream').Duplex)({
          read() {},
          write(bytes, encoding, callback) {
            if (String(bytes).startsWith('HTTP')) console.log(String(bytes).split('\\r')[0]);
            if (takesResponses) callback();
          },
        });
        require('http').createServer(listener).emit('connection', connection);
        return connection;
      }
      """;

  @Test
  void aFlagLimitsHeaders() {
    Run.badak(
            "--max-http-header-size=20",
            "-e",
            SERVE + "serve().push('GET / HTTP/1.1\\r\\nHost: a-name-that-is-long\\r\\n\\r\\n');")
        .printed("HTTP/1.1 431 Request Header Fields Too Large\n");
  }

  @Test
  void aFlagAllowsBareLineFeeds() {
    Run.badak(
            "--insecure-http-parser",
            "--no-warnings",
            "-e",
            SERVE + "serve((_, response) => response.end()).push('GET / HTTP/1.0\\n\\n');")
        .printed("HTTP/1.1 200 OK\n");
  }

  @Test
  void aClientThatTakesNoResponsesIsNotRead() {
    Run.badak(
            "-e",
            SERVE
                + """
                const client = serve((_, response) => response.end(Buffer.alloc(2 ** 17)), false);
                client.push('GET / HTTP/1.1\\r\\nHost: h\\r\\n\\r\\n'.repeat(2));
                setImmediate(() => console.log(client.isPaused()));
                """)
        .printed("HTTP/1.1 200 OK\ntrue\n");
  }

  @Test
  void theBodyOfAnAbandonedRequestDoesNotBlockTheNext() {
    Run.badak(
            "-e",
            SERVE
                + """
                const client = serve((request, response) => setImmediate(() => {
                  require('stream').destroy(request);
                  response.end();
                }));
                client.push('PUT / HTTP/1.1\\r\\nHost: h\\r\\nContent-Length: 300000\\r\\n\\r\\n');
                for (let i = 0; i < 3; i++) client.push(Buffer.alloc(100000));
                client.push('GET / HTTP/1.1\\r\\nHost: h\\r\\n\\r\\n');
                """)
        .printed("HTTP/1.1 200 OK\nHTTP/1.1 200 OK\n");
  }

  @Test
  void aValueIsCheckedAgainWhenItIsWritten() {
    Run.badak(
            "-e",
            """
            const response = new (require('http').ServerResponse)({});
            const values = ['a'];
            response.setHeader('name', values);
            values.push('b\\r\\nother: c');
            try {
              response.end();
            } catch (error) {
              console.log(error.code);
            }
            """)
        .printed("ERR_INVALID_CHAR\n");
  }

  @Test
  void anIdleSocketThatReceivedSomethingIsNotReused() {
    Run.badak(
            "-e",
            """
            const http = require('http');
            const server = http.createServer((_, response) => response.end('asked for'));
            const get = (listener) =>
              http.get({ host: '127.0.0.1', port: server.address().port }, listener);
            server.once('connection', (peer) => http.globalAgent.once('free', (socket) => {
              peer.write('HTTP/1.1 200 OK\\r\\n');
              socket.once('data', () => get((response) => {
                console.log(response.req.reusedSocket);
                process.exit();
              }));
            }));
            server.listen(0, '127.0.0.1', () => get((response) => response.resume()));
            """)
        .printed("false\n");
  }
}
