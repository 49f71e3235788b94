package dev.badak.checks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

final class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.badak");

  /** What a module uses directly. It may also use whatever the modules among these do. */
  private static final Map<String, List<String>> USES =
      Map.of(
          "dev.badak.grammar", List.of("org.antlr.v4.runtime"),
          "dev.badak.runtime", List.of(),
          "dev.badak.interpreter", List.of("dev.badak.grammar", "dev.badak.runtime"),
          "dev.badak.stdlib", List.of("dev.badak.grammar", "dev.badak.runtime", "com.ibm.icu"),
          "dev.badak.compiler",
              List.of("dev.badak.interpreter", "dev.badak.stdlib", "org.objectweb.asm"),
          "dev.badak.embed", List.of("dev.badak.compiler", "com.sun.management"),
          "dev.badak.node",
              List.of(
                  "dev.badak.embed",
                  "com.aayushatharva.brotli4j",
                  "com.github.luben.zstd",
                  "io.netty",
                  "org.bouncycastle",
                  "com.sun.management",
                  "jdk.jfr"),
          "dev.badak.test262", List.of("dev.badak.embed"),
          "dev.badak.differential", List.of("dev.badak.embed"),
          "dev.badak.benchmarks", List.of("dev.badak.node", "org.openjdk.jmh"));

  private static final List<String> PLATFORM = List.of("java", "javax", "org.jspecify");

  static Set<String> modules() {
    return USES.keySet();
  }

  @ParameterizedTest
  @MethodSource("modules")
  void aModuleUsesOnlyWhatLiesBelowIt(String module) {
    classes()
        .that()
        .resideInAPackage(module + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(withSubpackages(Stream.concat(PLATFORM.stream(), reach(module))))
        .allowEmptyShould(true)
        .check(CLASSES);
  }

  @Test
  void everyClassBelongsToAModule() {
    classes().should().resideInAnyPackage(withSubpackages(modules().stream())).check(CLASSES);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dev.badak.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void packagesAreNamedForConcepts() {
    noClasses().should().resideInAnyPackage("..util..", "..impl..").check(CLASSES);
  }

  private static Stream<String> reach(String user) {
    return Stream.concat(
        Stream.of(user),
        USES.getOrDefault(user, List.of()).stream().flatMap(ArchitectureTest::reach));
  }

  private static String[] withSubpackages(Stream<String> packages) {
    return packages.distinct().map(name -> name + "..").toArray(String[]::new);
  }
}
