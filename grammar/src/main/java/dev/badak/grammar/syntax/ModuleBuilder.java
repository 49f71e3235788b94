package dev.badak.grammar.syntax;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.ModuleInterface;
import dev.badak.grammar.ast.ModuleInterface.Import;
import dev.badak.grammar.ast.ModuleInterface.LocalExport;
import dev.badak.grammar.ast.ModuleInterface.ReExport;
import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.ast.Pattern;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.scope.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds one module's body, and its interface from the import and export declarations. */
final class ModuleBuilder {
  /** A name in a declaration whose {@code from} has not been read yet; null is the namespace. */
  private record Specifier(Lexeme token, @Nullable String original, String alias) {}

  private static final String DEFAULT = "default";

  private final ParseState state;
  private final Identifiers identifiers;
  private final LiteralBuilder literals;
  private final List<Statement> body = new ArrayList<>();
  private final List<Request> requests = new ArrayList<>();
  private final Map<String, List<Request>> requestsBySpecifier = new HashMap<>();
  private final Map<String, Import> importsByLocalName = new LinkedHashMap<>();
  private final List<Specifier> ownExports = new ArrayList<>();
  private final List<ReExport> reExports = new ArrayList<>();
  private final List<Request> starExports = new ArrayList<>();
  private final Set<String> exportNames = new HashSet<>();
  private final List<Specifier> specifiers = new ArrayList<>();
  private final Map<String, String> attributes = new LinkedHashMap<>();

  ModuleBuilder(ParseState state, Identifiers identifiers, LiteralBuilder literals) {
    this.state = state;
    this.identifiers = identifiers;
    this.literals = literals;
  }

  void add(Statement statement) {
    body.add(statement);
  }

  List<Statement> body() {
    return body;
  }

  void attribute(Lexeme key, Lexeme value) {
    String name = key.isWord() ? key.name() : literals.string(key);
    if (attributes.put(name, literals.string(value)) != null) {
      throw state.error(key.start(), "Import attributes has duplicate key '" + name + "'");
    }
  }

  /** Gives the same request for the same specifier and attributes. */
  Request request(Lexeme string) {
    String specifier = literals.string(string);
    Map<String, String> given =
        attributes.isEmpty()
            ? Map.of()
            : Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
    attributes.clear();
    requestsBySpecifier.putIfAbsent(specifier, new ArrayList<>());
    List<Request> earlier = requireNonNull(requestsBySpecifier.get(specifier));
    for (Request request : earlier) {
      if (request.attributes().equals(given)) {
        return request;
      }
    }
    Request request = new Request(specifier, given);
    earlier.add(request);
    requests.add(request);
    return request;
  }

  void importDefault(Lexeme local) {
    importAs(local, DEFAULT, local);
  }

  void importNamespace(Lexeme local) {
    importAs(local, null, local);
  }

  void importName(Lexeme original, Lexeme local) {
    importAs(original, name(original), local);
  }

  private void importAs(Lexeme token, @Nullable String original, Lexeme local) {
    String name = identifiers.binding(local);
    state.scopes.declareLexical(name, Variable.Kind.IMPORT, local.start());
    specifiers.add(new Specifier(token, original, name));
  }

  void importFrom(Request request) {
    for (Specifier specifier : specifiers) {
      importsByLocalName.put(
          specifier.alias,
          new Import(specifier.token.start(), request, specifier.original, specifier.alias));
    }
    specifiers.clear();
  }

  void exportAll(Lexeme star, @Nullable Lexeme alias, Request request) {
    if (alias == null) {
      starExports.add(request);
    } else {
      reExports.add(new ReExport(star.start(), unique(name(alias), alias.start()), request, null));
    }
  }

  void exportName(Lexeme original, Lexeme alias) {
    specifiers.add(new Specifier(original, name(original), unique(name(alias), alias.start())));
  }

  /** Ends a list of exported names, which are the module's own if there is no request. */
  void exportFrom(@Nullable Request request) {
    for (Specifier specifier : specifiers) {
      if (request != null) {
        reExports.add(
            new ReExport(specifier.token.start(), specifier.alias, request, specifier.original));
      } else {
        identifiers.check(specifier.token);
        ownExports.add(specifier);
      }
    }
    specifiers.clear();
  }

  void export(Lexeme keyword, Statement statement) {
    if (statement instanceof Statement.Declaration declaration) {
      for (Pattern.Element declarator : declaration.declarators()) {
        for (Expression.Identifier name : BindingBuilder.names(declarator.target())) {
          ownExports.add(new Specifier(keyword, name.name(), unique(name.name(), name.position())));
        }
      }
      add(statement);
    } else {
      exportAs(keyword, statement, declaredName(statement));
    }
  }

  void exportDefault(Lexeme keyword, Statement statement) {
    exportAs(keyword, statement, DEFAULT);
  }

  void exportDefaultValue(Lexeme keyword, Expression value) {
    exportDefault(keyword, new Statement.ExportDefault(value));
    state.scopes.declareLexical(Variable.DEFAULT_EXPORT, Variable.Kind.LET, keyword.start());
  }

  private void exportAs(Lexeme keyword, Statement statement, String exportName) {
    ownExports.add(
        new Specifier(keyword, declaredName(statement), unique(exportName, keyword.start())));
    add(statement);
  }

  private static String declaredName(Statement statement) {
    if (statement instanceof Statement.FunctionDeclaration function) {
      return function.name();
    }
    return statement instanceof Statement.ClassDeclaration type
        ? type.name()
        : Variable.DEFAULT_EXPORT;
  }

  private String unique(String exportName, int position) {
    if (!exportNames.add(exportName)) {
      throw state.error(position, "Duplicate export of '" + exportName + "'");
    }
    return exportName;
  }

  private String name(Lexeme token) {
    if (token.isWord()) {
      return token.name();
    }
    String name = literals.string(token);
    for (int i = 0; i < name.length(); i = name.offsetByCodePoints(i, 1)) {
      if (Character.getType(name.codePointAt(i)) == Character.SURROGATE) {
        throw state.error(token.start(), "Invalid module export name: contains unpaired surrogate");
      }
    }
    return name;
  }

  /** An export of an imported name goes straight to its source (ECMA-262 #sec-parsemodule). */
  ModuleInterface finish() {
    List<LocalExport> localExports = new ArrayList<>();
    for (Specifier export : ownExports) {
      String local = requireNonNull(export.original);
      Import imported = importsByLocalName.get(local);
      if (imported != null) {
        reExports.add(
            new ReExport(
                imported.position(), export.alias, imported.from(), imported.importName()));
      } else if (state.scopes.current().own(local) != null) {
        localExports.add(new LocalExport(export.alias, local));
      } else {
        throw state.error(export.token.start(), "Export '" + local + "' is not defined in module");
      }
    }
    return new ModuleInterface(
        List.copyOf(requests),
        List.copyOf(importsByLocalName.values()),
        List.copyOf(localExports),
        List.copyOf(reExports),
        List.copyOf(starExports),
        state.function.lastAwait >= 0);
  }
}
