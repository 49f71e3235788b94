package dev.badak.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.javascript.jscomp.CheckLevel;
import com.google.javascript.jscomp.CommandLineRunner;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.DiagnosticGroup;
import com.google.javascript.jscomp.DiagnosticGroups;
import com.google.javascript.jscomp.JSError;
import com.google.javascript.jscomp.Result;
import com.google.javascript.jscomp.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lints the JavaScript that ships, with Closure Compiler's checks that need no type comments. */
final class JavaScriptLintTest {
  private static final Path GLOBALS = Path.of("src/test/resources/dev/badak/checks/globals.js");

  /** The mark of a call in natives syntax, which the linter is shown as a method call. */
  private static final Pattern NATIVE_CALL = Pattern.compile("%(?=[A-Z]\\w*\\()");

  private static final List<DiagnosticGroup> CHECKS =
      List.of(
          DiagnosticGroups.CHECK_VARIABLES,
          DiagnosticGroups.CHECK_USELESS_CODE,
          DiagnosticGroups.CHECK_REGEXP,
          DiagnosticGroups.ES5_STRICT,
          DiagnosticGroups.SUSPICIOUS_CODE,
          DiagnosticGroups.UNDEFINED_VARIABLES,
          DiagnosticGroups.UNUSED_LOCAL_VARIABLE);

  @Test
  void shippedJavaScriptIsClean() throws IOException {
    List<SourceFile> sources = new ArrayList<>();
    for (Path file : Project.files("{examples,scripts,benchmarks,*/src/main/resources}/**.js")) {
      sources.add(inItsOwnScope(Project.ROOT.relativize(file).toString(), Files.readString(file)));
    }
    assertThat(sources).isNotEmpty();
    assertThat(lint(sources)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          print(misspelt);                  | JSC_UNDEFINED_VARIABLE
          let unused = print();             | JSC_UNUSED_LOCAL_ASSIGNMENT
          return; print();                  | JSC_UNREACHABLE_CODE
          if (print() === NaN) print();     | JSC_SUSPICIOUS_NAN
          print({a: 1, a: 2});              | JSC_DUPLICATE_MEMBER
          """)
  void aMistakeIsReported(String code, String finding) throws IOException {
    assertThat(lint(List.of(inItsOwnScope("mistake.js", code)))).anyMatch(f -> f.contains(finding));
  }

  @Test
  void modernSyntaxIsUnderstood() throws IOException {
    String code = "class A { #x = 1n; static y; get x() { return this.#x ?? A?.y; } } %GetTier(A);";
    assertThat(lint(List.of(inItsOwnScope("modern.js", code)))).isEmpty();
  }

  /** As in the CommonJS wrapper; otherwise all the files would share one global scope. */
  private static SourceFile inItsOwnScope(String name, String code) {
    String standard = NATIVE_CALL.matcher(code).replaceAll("global.");
    return SourceFile.fromCode(name, "(function () {" + standard + "\n})();");
  }

  private static List<String> lint(List<SourceFile> sources) throws IOException {
    CompilerOptions options = new CompilerOptions();
    options.setLanguage(CompilerOptions.LanguageMode.UNSUPPORTED);
    options.setAllowDynamicImport(true);
    options.setChecksOnly(true);
    options.setContinueAfterErrors(true);
    options.setCheckSuspiciousCode(true);
    CHECKS.forEach(check -> options.setWarningLevel(check, CheckLevel.WARNING));
    options.setWarningLevel(DiagnosticGroups.CHECK_TYPES, CheckLevel.OFF);
    List<SourceFile> externs =
        new ArrayList<>(CommandLineRunner.getBuiltinExterns(CompilerOptions.Environment.CUSTOM));
    externs.add(SourceFile.fromPath(GLOBALS, UTF_8));
    Compiler compiler = new Compiler(new PrintStream(OutputStream.nullOutputStream()));
    Result result = compiler.compile(externs, sources, options);
    return Stream.concat(result.errors.stream(), result.warnings.stream())
        .map(JSError::toString)
        .toList();
  }
}
