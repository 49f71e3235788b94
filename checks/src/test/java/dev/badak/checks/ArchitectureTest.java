package dev.badak.checks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /** HotSpot ignores a command that matches nothing, so a renamed method would just get slower. */
  @Test
  void everyCommandForHotSpotNamesAMethod() throws IOException {
    List<String> methods =
        CLASSES.stream()
            .flatMap(type -> type.getMethods().stream())
            .map(method -> method.getOwner().getName().replace('.', '/') + "." + method.getName())
            .toList();
    List<String> patterns =
        Pattern.compile("dev/badak/\\S+")
            .matcher(Files.readString(Project.ROOT.resolve("scripts/hotspot-commands")))
            .results()
            .map(found -> found.group().replace(".", "\\.").replace("*", ".*"))
            .toList();
    assertThat(patterns)
        .isNotEmpty()
        .allMatch(
            pattern -> methods.stream().anyMatch(Pattern.compile(pattern).asMatchPredicate()));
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

  /** The build cannot tell, since node has no descriptor and compiled code has no source. */
  @Test
  void modulesExportWhatNodeAndCompiledCodeUse() throws IOException {
    StringBuilder descriptors = new StringBuilder();
    for (Path file : Project.files("*/src/main/java/module-info.java")) {
      descriptors.append(Files.readString(file));
    }
    Set<String> needed = new TreeSet<>();
    for (JavaClass type : CLASSES) {
      String own = type.getPackageName();
      if (own.matches("dev.badak.(runtime|interpreter|stdlib)\\b.*")) {
        needed.add(own + " dev.badak.compiler");
      } else if (own.startsWith("dev.badak.node")) {
        type.getDirectDependenciesFromSelf().stream()
            .map(dependency -> dependency.getTargetClass().getPackageName())
            .filter(used -> used.matches("dev.badak.(?!node|embed.api).*"))
            .forEach(used -> needed.add(used + " dev.badak.node"));
      }
    }
    Matcher export = Pattern.compile("exports (\\S+) to([^;]*);").matcher(descriptors);
    while (export.find()) {
      for (String user : export.group(2).split(",", -1)) {
        needed.remove(export.group(1) + " " + user.strip());
      }
    }
    assertThat(needed)
        .as("packages, each with a module that module-info.java must export it to")
        .isEmpty();
  }
}
