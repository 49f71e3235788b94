package dev.badak.node.crypto.x509;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.badak.node.crypto.der.Der;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * Node's text for a GeneralName. Programs split these lists at commas, so a value with a doubtful
 * character is written as a JSON string, in which that character is escaped.
 */
final class GeneralNames {
  static final int EMAIL = Der.IMPLICIT + 1;
  static final int DNS = Der.IMPLICIT + 2;
  static final int ADDRESS = Der.IMPLICIT + 7;
  private static final int OTHER = Der.EXPLICIT;
  private static final int DIRECTORY = Der.EXPLICIT + 4;
  private static final int URI = Der.IMPLICIT + 6;
  private static final int REGISTERED = Der.IMPLICIT + 8;
  private static final String UNSUPPORTED = "<unsupported>";

  /** A kind of name and its value, which may have more than ASCII in it if it is Unicode. */
  record Entry(String kind, String value, boolean isUnicode) {
    String text() {
      StringBuilder escaped = new StringBuilder();
      for (int i = 0; i < value.length(); i++) {
        char c = value.charAt(i);
        if (c == '"' || c == '\\') {
          escaped.append('\\').append(c);
        } else if (c < ' ' || c == ',' || c == 0x7f || (c > '~' && !isUnicode)) {
          escaped.append("\\u%04x".formatted((int) c));
        } else {
          escaped.append(c);
        }
      }
      boolean isPlain = escaped.length() == value.length() && value.indexOf('\'') < 0;
      return kind + ":" + (isPlain ? value : "\"" + escaped + "\"");
    }
  }

  private GeneralNames() {}

  static Entry read(Der name) {
    String ascii = new String(name.content(), ISO_8859_1);
    return switch (name.tag) {
      case EMAIL -> new Entry("email", ascii, false);
      case DNS -> new Entry("DNS", ascii, false);
      case URI -> new Entry("URI", ascii, false);
      case ADDRESS -> new Entry("IP Address", addressOf(name.content()), false);
      case REGISTERED -> new Entry("Registered ID", Der.dotted(name.content()), false);
      case DIRECTORY -> new Entry("DirName", new Name(name.get(0)).oneLine(), true);
      case OTHER -> otherName(name.get(0).oid(), name.get(1).get(0));
      case Der.EXPLICIT + 3 -> new Entry("X400Name", UNSUPPORTED, false);
      default -> new Entry("EdiPartyName", UNSUPPORTED, false);
    };
  }

  private static Entry otherName(String oid, Der value) {
    String kind =
        switch (oid) {
          case "1.3.6.1.4.1.311.20.2.3" -> "UPN";
          case "1.3.6.1.5.5.7.8.5" -> "XmppAddr";
          case "1.3.6.1.5.5.7.8.7" -> "SRVName";
          case "1.3.6.1.5.5.7.8.8" -> "NAIRealm";
          case "1.3.6.1.5.5.7.8.9" -> "SmtpUTF8Mailbox";
          default -> "";
        };
    boolean isUnicode = !kind.equals("SRVName");
    boolean isKnown =
        !kind.isEmpty() && value.tag == (isUnicode ? Der.UTF8_STRING : Der.IA5_STRING);
    return new Entry("othername", isKnown ? kind + ":" + value.text() : UNSUPPORTED, isUnicode);
  }

  private static String addressOf(byte[] bytes) {
    if (bytes.length != 4 && bytes.length != 16) {
      return "<invalid length=" + bytes.length + ">";
    }
    StringJoiner text = new StringJoiner(bytes.length == 4 ? "." : ":");
    for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
      text.add(
          bytes.length == 4
              ? Integer.toString(rest.get() & 0xff)
              : Integer.toHexString(rest.getChar()).toUpperCase(Locale.ROOT));
    }
    return text.toString();
  }
}
