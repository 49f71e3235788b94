package dev.badak.node.crypto.der;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.badak.node.crypto.failure.Reason;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One block of a PEM file (RFC 7468).
 *
 * @param encryption the cipher's name, a comma and the IV, for a key in OpenSSL's old format
 */
public record Pem(String label, @Nullable String encryption, String base64) {
  private static final String BEGIN = "-----BEGIN ";
  private static final String DASHES = "-----";
  private static final String DEK_INFO = "DEK-Info:";

  public static Pem of(String label, @Nullable String encryption, byte[] content) {
    return new Pem(
        label, encryption, Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content));
  }

  /** Ignores whatever lies between the blocks. */
  public static List<Pem> readAll(byte[] file) {
    List<Pem> blocks = new ArrayList<>();
    StringBuilder body = new StringBuilder();
    String label = null;
    String encryption = null;
    for (String untrimmed : new String(file, ISO_8859_1).split("\n", -1)) {
      String line = untrimmed.trim();
      int begin = line.indexOf(BEGIN);
      if (begin >= 0 && line.endsWith(DASHES)) {
        label = line.substring(begin + BEGIN.length(), line.length() - DASHES.length());
        encryption = null;
        body.setLength(0);
      } else if (label != null && line.startsWith("-----END " + label + DASHES)) {
        blocks.add(new Pem(label, encryption, body.toString()));
        label = null;
      } else if (line.startsWith(DEK_INFO)) {
        encryption = line.substring(DEK_INFO.length()).trim();
      } else if (line.indexOf(':') < 0) {
        body.append(line);
      }
    }
    return blocks;
  }

  public byte[] content() {
    try {
      return Base64.getMimeDecoder().decode(base64);
    } catch (IllegalArgumentException malformed) {
      throw Reason.BAD_BASE64_DECODE.failure();
    }
  }

  public String text() {
    String headers =
        encryption == null ? "" : "Proc-Type: 4,ENCRYPTED\n" + DEK_INFO + " " + encryption + "\n\n";
    return BEGIN + label + DASHES + "\n" + headers + base64 + "\n-----END " + label + DASHES + "\n";
  }
}
