package dev.badak.node.trace;

import dev.badak.compiler.codegen.ClassEmitter;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The methods of a generated class that hold the function's own code, with no package names. What
 * every class has alike is left to {@code --dump-classes}.
 */
public final class BytecodeText {
  private static final Pattern MEMBER = Pattern.compile("\n  // access flags \\w+\n");
  private static final Pattern ALIKE = Pattern.compile("[^(\n]* (<init>|<clinit>|arity|exit)\\(");
  private static final Pattern PACKAGE = Pattern.compile("(?:dev|java)/(?:[a-z]+/)+");
  private static final Pattern SIZES = Pattern.compile(" +MAX(?:STACK|LOCALS) = \\d+\n");

  private BytecodeText() {}

  public static String of(byte[] classFile) {
    String whole = ClassEmitter.disassemble(classFile);
    String methods =
        MEMBER
            .splitAsStream(whole)
            .skip(1)
            .filter(member -> member.contains("(") && !ALIKE.matcher(member).lookingAt())
            .collect(Collectors.joining("\n"));
    return SIZES
        .matcher(PACKAGE.matcher(methods).replaceAll(""))
        .replaceAll("")
        .stripTrailing()
        .stripIndent();
  }
}
