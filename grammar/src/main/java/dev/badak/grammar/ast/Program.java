package dev.badak.grammar.ast;

import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.source.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parsed script, module or piece of eval code. A module's import and export declarations are
 * described by {@code module}; only what they declare stays in the body.
 */
public record Program(
    Source source,
    Scope scope,
    boolean strict,
    List<Statement> body,
    @Nullable ModuleInterface module) {}
