package dev.badak.embed.scripting;

import java.io.IOException;
import java.io.Writer;
import java.util.function.Function;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/** Sends a context's output to the writers of the script context of its latest call. */
final class Writers {
  private @Nullable ScriptContext latest;

  void follow(ScriptContext in) {
    if (latest != in) {
      latest = in;
    }
  }

  Appendable output() {
    return new Forwarder(ScriptContext::getWriter);
  }

  Appendable errorOutput() {
    return new Forwarder(ScriptContext::getErrorWriter);
  }

  private final class Forwarder extends Writer {
    private final Function<ScriptContext, @Nullable Writer> choice;

    Forwarder(Function<ScriptContext, @Nullable Writer> choice) {
      this.choice = choice;
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
      target().write(text, offset, length);
    }

    @Override
    public void flush() throws IOException {
      target().flush();
    }

    @Override
    public void close() {
      // The writers are the host's.
    }

    private Writer target() {
      Writer writer = latest == null ? null : choice.apply(latest);
      return writer == null ? nullWriter() : writer;
    }
  }
}
