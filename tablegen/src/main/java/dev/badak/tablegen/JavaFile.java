package dev.badak.tablegen;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;

/** The text of one generated top-level class, indented by its braces. */
final class JavaFile {
  private final String qualifiedName;
  private final StringBuilder text = new StringBuilder();
  private int depth;

  /** Writes everything that precedes the class declaration, which is the caller's first line. */
  JavaFile(String packageName, String className, String summary, String... imports) {
    qualifiedName = packageName + "." + className;
    line("package " + packageName + ";");
    line("");
    for (String imported : imports) {
      line("import " + imported + ";");
    }
    line("import javax.annotation.processing.Generated;");
    line("");
    line("/** " + summary + " */");
    line("@Generated(\"dev.badak.tablegen\")");
  }

  void line(String line) {
    text.repeat("  ", line.isEmpty() ? 0 : depth).append(line).append('\n');
  }

  void open(String header) {
    line(header + " {");
    depth++;
  }

  void close() {
    depth--;
    line("}");
  }

  /** Opens a method or constructor, set apart from the member before it. */
  void openMember(String header) {
    line("");
    open(header);
  }

  /** A method or constructor with the given statements. */
  void member(String header, String... statements) {
    openMember(header);
    for (String statement : statements) {
      line(statement);
    }
    close();
  }

  /** A method that is one switch over {@code selector}; any other value is the caller's bug. */
  void switchMember(String header, String selector, Iterable<String> cases) {
    openMember(header);
    open("switch (" + selector + ")");
    for (String each : cases) {
      line("case " + each);
    }
    line("default: throw new AssertionError(" + selector + ");");
    close();
    close();
  }

  void writeTo(Filer filer, Element... origins) {
    try (Writer writer = filer.createSourceFile(qualifiedName, origins).openWriter()) {
      writer.append(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A Java string literal in pure ASCII. */
  static String literal(CharSequence value) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c > '~') {
        literal.append("\\u%04x".formatted((int) c));
      } else if (c < ' ' || c == '"' || c == '\\') {
        // Octal, since javac translates Unicode escapes before it looks for the closing quote.
        literal.append("\\%03o".formatted((int) c));
      } else {
        literal.append(c);
      }
    }
    return literal.append('"').toString();
  }
}
