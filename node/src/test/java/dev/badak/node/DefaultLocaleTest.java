package dev.badak.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.node.cli.Command;
import dev.badak.node.host.Invocation;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Where the locale comes from when a script names none. */
class DefaultLocaleTest {
  @Test
  void theFirstVariableThatIsSetDecides() throws InterruptedException {
    assertThat(localeIn(Map.of("LANG", "de_DE.UTF-8"))).isEqualTo("de-DE 1.234,5 I");
    assertThat(localeIn(Map.of("LANG", "de_DE", "LC_MESSAGES", "tr_TR", "LC_ALL", "")))
        .isEqualTo("tr-TR 1.234,5 İ");
    assertThat(localeIn(Map.of("LC_MESSAGES", "tr_TR", "LC_ALL", "en_IE@euro")))
        .isEqualTo("en-IE 1,234.5 I");
  }

  @Test
  void withoutALanguageItIsAmericanEnglish() throws InterruptedException {
    for (String name : List.of("", "C.UTF-8", "POSIX", "xx_YY", "not a locale")) {
      assertThat(localeIn(Map.of("LANG", name))).isEqualTo("en-US 1,234.5 I");
    }
  }

  @Test
  void theOptionOutranksTheEnvironment() throws InterruptedException {
    assertThat(localeIn(Map.of("LC_ALL", "en_GB"), "--locale=in-ID")).isEqualTo("id-ID 1.234,5 I");
  }

  private static String localeIn(Map<String, String> environment, String... flags)
      throws InterruptedException {
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.add("-e");
    arguments.add(
        """
        const { locale } = Intl.DateTimeFormat().resolvedOptions();
        console.log(locale, 1234.5.toLocaleString(), 'i'.toLocaleUpperCase());
        """);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Path directory = Path.of("").toAbsolutePath();
    new Command(
            new Invocation(
                arguments, environment, directory, InputStream.nullInputStream(), out, out))
        .execute();
    return out.toString(UTF_8).strip();
  }
}
