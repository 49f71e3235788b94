package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What depends on the environment or on flags, and where Badak differs from Node. */
final class TlsTest {
  private static final Path CERTIFICATES = Path.of("src/test/resources/programs/certificates");
  private static final String PRELUDE =
      "const { ca, file, identity, listen, meet } = require('./pair');\n";
  private static final String WITH_DEFAULT_ROOTS =
      "meet({}, { ca: undefined }).then(({ client }) => console.log(client))";

  private static Run run(Map<String, String> environment, String code) {
    return Run.with(CERTIFICATES, environment, "", "-e", PRELUDE + code);
  }

  @Test
  void extraAuthoritiesAreTrusted() {
    run(Map.of("NODE_EXTRA_CA_CERTS", "root.pem"), WITH_DEFAULT_ROOTS).printed("secure\n");
  }

  @Test
  void aMissingFileOfAuthoritiesIsOnlyAWarning() {
    Run run = run(Map.of("NODE_EXTRA_CA_CERTS", "missing.pem"), WITH_DEFAULT_ROOTS);
    assertThat(run.err()).contains("Ignoring extra certs from `missing.pem`");
    assertThat(run.out()).isEqualTo("UNABLE_TO_VERIFY_LEAF_SIGNATURE\n");
  }

  @Test
  void theSystemsAuthoritiesAreTrustedOnlyOnRequest() {
    run(Map.of("SSL_CERT_FILE", "root.pem"), WITH_DEFAULT_ROOTS)
        .printed("UNABLE_TO_VERIFY_LEAF_SIGNATURE\n");
    run(Map.of("SSL_CERT_FILE", "root.pem", "NODE_OPTIONS", "--use-system-ca"), WITH_DEFAULT_ROOTS)
        .printed("secure\n");
  }

  @Test
  void turningChecksOffIsAnnounced() {
    Run run = run(Map.of("NODE_TLS_REJECT_UNAUTHORIZED", "0"), WITH_DEFAULT_ROOTS);
    assertThat(run.err()).contains("insecure");
    assertThat(run.out()).isEqualTo("secure\n");
  }

  @Test
  void flagsSetTheDefaults() {
    run(
            Map.of("NODE_OPTIONS", "--tls-max-v1.2 --tls-cipher-list=ECDHE+CHACHA20"),
            "meet({}, {}, (s) => s.getCipher().name).then(({ client }) => console.log(client))")
        .printed("ECDHE-ECDSA-CHACHA20-POLY1305\n");
  }

  @Test
  void nothingIsSentToAServerThatIsNotTrusted() {
    run(
            Map.of(),
            """
            const server = tls.createServer({ ...identity('alone'), maxVersion: 'TLSv1.2' });
            server.on('secureConnection', (socket) => {
              socket.on('error', () => {}).on('data', () => console.log('leaked'));
              socket.on('close', () => server.close()).write('forged');
            });
            listen(server).then((place) => tls.connect({ ...place, ca })
              .on('data', () => console.log('delivered'))
              .on('error', (error) => console.log(error.code))
              .write('secret'));
            """)
        .printed("DEPTH_ZERO_SELF_SIGNED_CERT\n");
  }

  @Test
  void aServerCanAskForACertificateLater() {
    run(
            Map.of(),
            """
            const options = { ...identity('server'), ca, maxVersion: 'TLSv1.2' };
            const server = tls.createServer(options, (socket) => {
              socket.resume().renegotiate({ requestCert: true }, () => {
                console.log(socket.getPeerCertificate().subject.CN, socket.authorized);
                socket.end();
                server.close();
              });
            });
            listen(server).then((place) => tls.connect({ ...place, ca, ...identity('client') }).resume());
            """)
        .printed("client true\n");
  }

  @Test
  void renegotiationCanBeRefused() {
    run(
            Map.of(),
            """
            const options = { ...identity('server'), maxVersion: 'TLSv1.2' };
            const server = tls.createServer(options, (socket) => {
              socket.on('error', (error) => console.log(error.code)).disableRenegotiation();
              server.close();
            });
            listen(server).then((place) => tls.connect({ ...place, ca }, function () {
              this.on('error', () => {}).renegotiate({}, () => console.log('renegotiated'));
            }));
            """)
        .printed("ERR_TLS_RENEGOTIATION_DISABLED\n");
  }

  @Test
  void aVersionThatTheJvmForbidsIsNamed() {
    run(
            Map.of(),
            "meet({}, { secureProtocol: 'TLSv1_method' }).then(({ client }) =>"
                + " console.log(client))")
        .printed("ERR_NOT_SUPPORTED\n");
  }

  @Test
  void fetchGoesThroughADispatcher() {
    run(
            Map.of(),
            """
            const request = async ({ path }) =>
              ({ statusCode: 200, headers: {}, body: stream.Readable.from([Buffer.from(path)]) });
            fetch('https://localhost/a?b', { dispatcher: { request } })
              .then((response) => response.text())
              .then(console.log);
            """)
        .printed("/a?b\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tls.createServer({ pskCallback() {} })",
        "tls.createServer({ ticketKeys: Buffer.alloc(48) })",
        "tls.createServer({ secureProtocol: 'TLSv1_method' })",
        "tls.createServer().getTicketKeys()",
        "tls.createServer().on('keylog', () => {})",
        "new tls.TLSSocket().getFinished()"
      })
  void whatTheJdkCannotDoIsReported(String code) {
    assertThat(run(Map.of(), code).err()).contains("ERR_NOT_SUPPORTED");
  }
}
