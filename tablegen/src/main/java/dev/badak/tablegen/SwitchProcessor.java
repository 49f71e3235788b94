package dev.badak.tablegen;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;

/** Has {@link TypeSwitches} go over each class file as soon as javac has written it. */
@SupportedAnnotationTypes("*")
public final class SwitchProcessor extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    try {
      Path any =
          Path.of(
              environment.getFiler().getResource(StandardLocation.CLASS_OUTPUT, "", "any").toUri());
      JavacTask.instance(environment)
          .addTaskListener(new Rewriter(any, environment.getElementUtils()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return false;
  }

  /** {@code neighbour} is a file at the root of the output. */
  private record Rewriter(Path neighbour, Elements elements) implements TaskListener {
    @Override
    public void finished(TaskEvent event) {
      if (event.getKind() != TaskEvent.Kind.GENERATE
          || event.getTypeElement().getSimpleName().toString().endsWith("-info")) {
        return;
      }
      String name = elements.getBinaryName(event.getTypeElement()).toString();
      Path file = neighbour.resolveSibling(name.replace('.', '/') + ".class");
      try {
        byte[] written = Files.readAllBytes(file);
        byte[] expanded = TypeSwitches.expand(written);
        if (expanded != written) {
          Files.write(file, expanded);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
