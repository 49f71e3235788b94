import java.io.File;
import java.io.IOException;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;

/** Runs files as global scripts on GraalJS, and refuses to if GraalJS would only interpret. */
final class GraalShell {
  private GraalShell() {}

  public static void main(String[] files) throws IOException {
    try (Context context = Context.create("js")) {
      if (!context.eval("js", "Graal.isGraalRuntime()").asBoolean()) {
        throw new IllegalStateException("GraalJS started without its JIT compiler");
      }
      for (String file : files) {
        context.eval(Source.newBuilder("js", new File(file)).build());
      }
    }
  }
}
