package dev.badak.tablegen;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Adds the classes that {@code -Atablegen=identifiers}, {@code properties} or {@code runtime} names
 * to a compilation. They depend on no annotation; running inside javac saves the build a process.
 */
@SupportedAnnotationTypes("*")
@SupportedOptions(TableProcessor.OPTION)
public final class TableProcessor extends AbstractProcessor {
  static final String OPTION = "tablegen";

  private boolean generated;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    String table = processingEnv.getOptions().get(OPTION);
    if (table != null && !generated) {
      generated = true;
      for (JavaFile file : generate(table)) {
        file.writeTo(processingEnv.getFiler());
      }
    }
    return false;
  }

  private List<JavaFile> generate(String table) {
    return switch (table) {
      case "identifiers" ->
          List.of(IdentifierGenerator.generate(), PropertyValueGenerator.generate());
      case "properties" -> List.of(PropertyRangeGenerator.generate());
      case "runtime" ->
          Stream.concat(SlotGenerator.generate().stream(), Stream.of(FrameGenerator.generate()))
              .toList();
      default -> {
        processingEnv
            .getMessager()
            .printError("-A" + OPTION + " takes identifiers, properties or runtime, not " + table);
        yield List.of();
      }
    };
  }
}
