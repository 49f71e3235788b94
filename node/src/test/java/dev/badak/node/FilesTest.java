package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.node.posix.Descriptors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code fs} owes to a program that shares its JVM, and what needs a named pipe. */
class FilesTest {
  @Test
  void theStandardDescriptorsAreTheInvocationsStreams() {
    String code =
        """
        const first = Buffer.alloc(5);
        fs.readSync(0, first);
        fs.writeSync(1, `${first}|${fs.readFileSync(0)}|${fs.fstatSync(0).isFIFO()}`);
        fs.closeSync(2);
        try { fs.writeSync(2, 'lost'); } catch (error) { console.log('', error.code); }
        """;
    Run.badak("-e", code).printed("piped| in|true EBADF\n");
    assertThat(Descriptors.allOpen()).contains(2);
  }

  @Test
  void whatAProgramLeavesOpenIsClosed(@TempDir Path directory) throws IOException {
    String code =
        """
        fs.openSync('a', 'w');
        fs.opendirSync('.');
        fs.promises.open('b', 'w').then(() => console.log(fs.readdirSync('.').join()));
        """;
    Run.in(directory, "-e", code).printed("a,b\n");
    List<Path> open = new ArrayList<>();
    for (int descriptor : Descriptors.allOpen()) {
      open.add(Path.of("/proc/self/fd/" + descriptor).toFile().getCanonicalFile().toPath());
    }
    Path real = directory.toRealPath();
    assertThat(open).isNotEmpty().noneMatch(path -> path.startsWith(real));
  }

  @Test
  void aFileOfUnknownSizeIsReadToItsEnd(@TempDir Path directory) throws Exception {
    Path pipe = directory.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    String code =
        """
        const text = '0123456789'.repeat(50001);
        fs.writeFile('pipe', text, () => {});
        console.log(fs.readFileSync('pipe', 'utf8') === text);
        """;
    Run.in(directory, "-e", code).printed("true\n");
  }
}
