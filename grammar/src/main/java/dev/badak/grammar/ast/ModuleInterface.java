package dev.badak.grammar.ast;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a module imports and exports; {@code async} tells that it awaits at its top level. */
public record ModuleInterface(
    List<Request> requests,
    List<Import> imports,
    List<LocalExport> localExports,
    List<ReExport> reExports,
    List<Request> starExports,
    boolean async) {

  public record Request(String specifier, Map<String, String> attributes) {
    // A record's own two take tens of milliseconds to link, which no cache spares.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Request request
          && specifier.equals(request.specifier)
          && attributes.equals(request.attributes);
    }

    @Override
    public int hashCode() {
      return specifier.hashCode();
    }
  }

  /** A null {@code importName} imports the namespace. */
  public record Import(int position, Request from, @Nullable String importName, String localName) {}

  public record LocalExport(String exportName, String localName) {}

  /** A null {@code importName} exports the namespace. */
  public record ReExport(
      int position, String exportName, Request from, @Nullable String importName) {}
}
