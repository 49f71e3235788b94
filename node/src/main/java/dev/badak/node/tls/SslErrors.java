package dev.badak.node.tls;

import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Failures under OpenSSL's names and numbers, from which Node's {@code ERR_SSL_…} codes come. */
enum SslErrors {
  NO_SUITABLE_SIGNATURE_ALGORITHM(118, "No available authentication scheme"),
  PACKET_LENGTH_TOO_LONG(198),
  HTTPS_PROXY_REQUEST(155),
  HTTP_REQUEST(156),
  NO_CIPHER_MATCH(185),
  NO_PROTOCOLS_AVAILABLE(191, "No appropriate protocol"),
  NO_SHARED_CIPHER(193, "no cipher suites in common"),
  PEER_DID_NOT_RETURN_A_CERTIFICATE(199, "Empty client certificate chain"),
  NO_SUITABLE_KEY_SHARE(101, "No common named group"),
  PROTOCOL_IS_SHUTDOWN(207),
  NO_APPLICATION_PROTOCOL(235, "(no_application_protocol)"),
  UNEXPECTED_MESSAGE(244, "(unexpected_message)"),
  UNSUPPORTED_PROTOCOL(258, "(protocol_version)"),
  WRONG_SSL_VERSION(266),
  WRONG_VERSION_NUMBER(267),
  DECRYPTION_FAILED_OR_BAD_RECORD_MAC(281, "(bad_record_mac)"),
  NO_SHARED_SIGNATURE_ALGORITHMS(376, "No supported signature algorithm"),
  EE_KEY_TOO_SMALL(399),
  SSL_HANDSHAKE_FAILURE(229);

  private static final String RECEIVED = "Received fatal alert: ";
  private static final int FIRST_ALERT = 1000;
  private static final Map<String, Integer> ALERTS =
      Map.ofEntries(
          Map.entry("unexpected_message", 10),
          Map.entry("bad_record_mac", 20),
          Map.entry("record_overflow", 22),
          Map.entry("handshake_failure", 40),
          Map.entry("bad_certificate", 42),
          Map.entry("unsupported_certificate", 43),
          Map.entry("certificate_revoked", 44),
          Map.entry("certificate_expired", 45),
          Map.entry("certificate_unknown", 46),
          Map.entry("illegal_parameter", 47),
          Map.entry("unknown_ca", 48),
          Map.entry("access_denied", 49),
          Map.entry("decode_error", 50),
          Map.entry("decrypt_error", 51),
          Map.entry("protocol_version", 70),
          Map.entry("insufficient_security", 71),
          Map.entry("internal_error", 80),
          Map.entry("inappropriate_fallback", 86),
          Map.entry("no_renegotiation", 100),
          Map.entry("missing_extension", 109),
          Map.entry("unsupported_extension", 110),
          Map.entry("unrecognized_name", 112),
          Map.entry("certificate_required", 116),
          Map.entry("no_application_protocol", 120));

  private final int number;

  /** The JDK tells its failures apart only by their messages. */
  private final @Nullable String symptom;

  SslErrors(int number) {
    this(number, null);
  }

  SslErrors(int number, @Nullable String symptom) {
    this.number = number;
    this.symptom = symptom;
  }

  JsException create() {
    return create(number, name().toLowerCase(Locale.ROOT), "");
  }

  /** The message ends with the JDK's own, which often says more. */
  static JsException of(Exception failure) {
    String message = String.valueOf(failure.getMessage());
    int received = message.indexOf(RECEIVED);
    if (received >= 0) {
      return ofAlert(message.substring(received + RECEIVED.length()));
    }
    SslErrors kind = kindOf(message);
    return create(kind.number, kind.name().toLowerCase(Locale.ROOT), ":" + message);
  }

  private static SslErrors kindOf(String message) {
    for (SslErrors kind : values()) {
      if (kind.symptom != null && message.contains(kind.symptom)) {
        return kind;
      }
    }
    return SSL_HANDSHAKE_FAILURE;
  }

  /** OpenSSL names an alert after the version that brought it in. */
  private static JsException ofAlert(String name) {
    int alert = ALERTS.getOrDefault(name, 0);
    String version =
        switch (alert) {
          case 109, 116 -> "tlsv13 alert ";
          case 110, 112 -> "tlsv1 ";
          default -> alert < 48 && alert != 22 ? "ssl/tls alert " : "tlsv1 alert ";
        };
    return create(FIRST_ALERT + alert, version + name, ":SSL alert number " + alert);
  }

  private static JsException create(int number, String name, String detail) {
    String reason = name.replace('_', ' ');
    JsException thrown =
        NodeErrors.error(
            "ERR_SSL_" + reason.toUpperCase(Locale.ROOT).replace(' ', '_'),
            "error:0A%06X:SSL routines::%s%s".formatted(number, reason, detail));
    JsObject error = (JsObject) thrown.value();
    error.put("library", "SSL routines");
    error.put("reason", reason);
    return thrown;
  }
}
