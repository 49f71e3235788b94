package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final Path EXAMPLES = Path.of("../examples").toAbsolutePath().normalize();

  @TempDir Path directory;

  /** The data that the page of a run holds, with double quotes made single. */
  private String dataOf(String... arguments) throws IOException {
    Run run =
        Run.in(
            directory,
            Stream.concat(Stream.of("--report", "out.html"), Stream.of(arguments))
                .toArray(String[]::new));
    assertThat(run.err()).isEmpty();
    String page = Files.readString(directory.resolve("out.html"));
    return page.substring(page.indexOf("{\"command\""), page.indexOf("</script>"))
        .replace('"', '\'');
  }

  @Test
  void findsAMegamorphicSite() throws IOException {
    assertThat(dataOf(EXAMPLES.resolve("slow-orders.js").toString()))
        .contains("`revenue` reads `price` and `quantity` on objects of too many shapes")
        .contains("'label':'coupon: reference'");
  }

  @Test
  void findsTheLineThatKeepsDiscardingCode() throws IOException {
    assertThat(dataOf("--deterministic", EXAMPLES.resolve("slow-readings.js").toString()))
        .containsPattern(
            "`smooth` lost its compiled code \\d+ times[^}]*'withOffset'[^}]*'line':20");
  }

  @Test
  void findsWhatBlocksTheLoop() throws IOException {
    String program =
        """
        function spin() { for (const end = Date.now() + 200; Date.now() < end;); }
        function handle() { spin(); }
        setTimeout(() => setTimeout(() => {}, 1) && handle(), 100);
        """;
    assertThat(dataOf("-e", program))
        .contains(
            "`spin` blocked the event loop for", "in the timers phase, by way of", "`handle`.");
  }

  @Test
  void neitherWaitingNorTheLastCallbackBlocksTheLoop() throws IOException {
    assertThat(
            dataOf(
                "-e",
                "setTimeout(() => { for (const end = Date.now() + 100; Date.now() < end;); },"
                    + " 100)"))
        .contains("'IDLE'", "'hot code'")
        .doesNotContain("blocked loop");
  }

  @Test
  void aBrowserDrawsEveryPartAndMarkupStaysText() throws Exception {
    Files.writeString(
        directory.resolve("<u>é.js"),
        """
        \uFEFF// </script><script>console.log('escaped')</script><!-- "DATA" /* STYLE */ \\ud800
        const key = '<img src=x onerror=console.log(1)>';
        const { ['<i>hot']: hot } = { '<i>hot'(o) {
          let sum = 0; // <marquee>
          for (let i = 0; i < 100; i++) sum += o['<img src=x onerror=console.log(1)>'];
          return sum;
        } };
        const all = Array.from({ length: 20 }, (_, i) => ({ ['<s>' + i]: i, [key]: i }));
        for (const end = Date.now() + 400; Date.now() < end;) for (let i = 0; i < 2000; i++) hot(all[i % 20]);
        hot({ [key]: 0.5 });
        require('fs').stat('.', () => gc());
        """
            .replace("\n", "\r\n"));
    dataOf("--deterministic", "--expose-gc", "<u>é.js");
    String whole = Chromium.render(directory.resolve("out.html"));
    assertThat(whole.substring(whole.indexOf("<main>"), whole.indexOf("</main>")))
        .doesNotContain("<img", "<i>", "<s>", "<u>", "<marquee>", "<script>")
        .contains("<code>&lt;i&gt;hot</code> reads <code>&lt;img src=x", "&lt;u&gt;é.js:5")
        .contains("// &lt;marquee&gt;", "class=\"site megamorphic\"", "&lt;s&gt;19: int")
        .contains("Loop: poll", "Pool thread 1", "Collections", "after StatePruning", "ARETURN");
  }
}
