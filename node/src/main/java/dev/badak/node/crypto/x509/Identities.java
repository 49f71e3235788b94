package dev.badak.node.crypto.x509;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.badak.node.crypto.failure.CryptoFailure;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Whether a certificate is for a host, a mailbox or an address (RFC 6125).
 *
 * @param subject when the subject's own name counts: always, never, or by default only in the
 *     absence of alternative names
 */
public record Identities(
    String subject,
    boolean wildcards,
    boolean partialWildcards,
    boolean multiLabelWildcards,
    boolean singleLabelSubdomains) {

  /** A star at one end of the first label, with at least two labels after it. */
  private static final Pattern WILDCARD =
      Pattern.compile("(?:([\\p{Alnum}-]+)\\*|\\*([\\p{Alnum}-]*))((?:\\.[\\p{Alnum}-]+){2,})");

  /** The name in the certificate that matches. */
  public @Nullable String findHost(Certificate certificate, String host) {
    return namesIn(certificate, GeneralNames.DNS, "CN", host).stream()
        .filter(name -> coversHost(name, host))
        .findFirst()
        .orElse(null);
  }

  /** Only the domain ignores case. */
  public boolean hasEmail(Certificate certificate, String email) {
    String mailbox = email.substring(0, email.lastIndexOf('@') + 1);
    return namesIn(certificate, GeneralNames.EMAIL, "emailAddress", email).stream()
        .anyMatch(name -> name.startsWith(mailbox) && isSame(name, email));
  }

  public static boolean hasAddress(Certificate certificate, String literal) {
    byte[] address;
    try {
      address = InetAddress.ofLiteral(literal).getAddress();
    } catch (IllegalArgumentException malformed) {
      throw CryptoFailure.typeError("ERR_INVALID_ARG_VALUE", "Invalid IP");
    }
    return certificate.alternativeNames().stream()
        .anyMatch(n -> n.tag == GeneralNames.ADDRESS && Arrays.equals(n.content(), address));
  }

  private List<String> namesIn(Certificate certificate, int tag, String attribute, String wanted) {
    if (wanted.indexOf('\0') >= 0) {
      throw CryptoFailure.typeError("ERR_INVALID_ARG_VALUE", "Invalid name");
    }
    List<String> names = new ArrayList<>();
    certificate.alternativeNames().stream()
        .filter(name -> name.tag == tag)
        .forEach(name -> names.add(new String(name.content(), ISO_8859_1)));
    if (subject.equals("always") || (subject.equals("default") && names.isEmpty())) {
      names.addAll(certificate.subject.valuesOf(attribute));
    }
    return names;
  }

  private boolean coversHost(String name, String host) {
    if (host.length() > 1 && host.startsWith(".")) {
      // This asks for any name below the domain.
      int cut = name.length() - host.length();
      return cut >= 0
          && isSame(name.substring(cut), host)
          && !(singleLabelSubdomains && name.indexOf('.') < cut);
    }
    Matcher parts = WILDCARD.matcher(name);
    if (isSame(name, host) || !wildcards || !parts.matches()) {
      return isSame(name, host);
    }
    String before = parts.group(1) == null ? "" : parts.group(1);
    String after = parts.group(2) == null ? "" : parts.group(2);
    boolean isPartial = !(before + after).isEmpty();
    if (isPartial && (!partialWildcards || host.regionMatches(true, 0, "xn--", 0, 4))) {
      return false;
    }
    String star = isPartial ? "[a-z0-9-]*" : multiLabelWildcards ? "[a-z0-9.-]+" : "[a-z0-9-]+";
    return host.matches("(?i)" + before + star + Pattern.quote(after + parts.group(3)));
  }

  /** Case is ignored in ASCII alone, where no other letter can pass for one. */
  private static boolean isSame(String a, String b) {
    return Pattern.compile(a, Pattern.LITERAL | Pattern.CASE_INSENSITIVE).matcher(b).matches();
  }
}
