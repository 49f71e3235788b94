import java.io.File;
import java.io.IOException;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.proxy.ProxyExecutable;

/** Runs files as global scripts on GraalJS, if it has its JIT or lacks it as -Dcompiles says. */
final class GraalShell {
  private GraalShell() {}

  public static void main(String[] files) throws IOException {
    try (Context context = Context.create("js")) {
      boolean compiles = context.eval("js", "Graal.isGraalRuntime()").asBoolean();
      if (compiles != Boolean.getBoolean("compiles")) {
        throw new IllegalStateException(
            "GraalJS started " + (compiles ? "with" : "without") + " its JIT compiler");
      }
      ProxyExecutable nanoTime = _ -> (double) System.nanoTime();
      context.getBindings("js").putMember("nanoTime", nanoTime);
      for (String file : files) {
        context.eval(Source.newBuilder("js", new File(file)).build());
      }
    }
  }
}
