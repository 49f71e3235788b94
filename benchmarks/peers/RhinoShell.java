import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ScriptableObject;

/** Runs files as global scripts on Rhino, in its default mode, which compiles to bytecode. */
final class RhinoShell {
  private static final String PRINT =
      "function print(text) { java.lang.System.out.println(text); }";

  private RhinoShell() {}

  public static void main(String[] files) throws IOException {
    try (Context context = Context.enter()) {
      ScriptableObject global = context.initStandardObjects();
      context.evaluateString(global, PRINT, "print", 1, null);
      for (String file : files) {
        context.evaluateString(global, Files.readString(Path.of(file)), file, 1, null);
      }
    }
  }
}
