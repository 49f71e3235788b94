package dev.badak.grammar;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.badak.grammar.ast.ClassLiteral;
import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.FunctionLiteral;
import dev.badak.grammar.source.Source;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExpressionTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "==>",
      quoteCharacter = '~',
      textBlock =
          """
          a + b * c - d         ==> (SUBTRACT (ADD a (MULTIPLY b c)) d)
          a ** b ** c           ==> (EXPONENT a (EXPONENT b c))
          a || b && c | d ^ e & f ==> (OR a (AND b (BIT_OR c (BIT_XOR d (BIT_AND e f)))))
          a == b < c << d       ==> (EQUAL a (LESS b (SHIFT_LEFT c d)))
          a ?? b ?? c           ==> (COALESCE (COALESCE a b) c)
          a in b instanceof c   ==> (INSTANCEOF (IN a b) c)
          (-a) ** -b            ==> (EXPONENT (Parenthesized (Unary MINUS a)) (Unary MINUS b))
          a ? b : c ? d : e     ==> (Conditional a b (Conditional c d e))
          a?.5:1                ==> (Conditional a 0.5 1)
          a = b >>>= c          ==> (Assignment a (Assignment SHIFT_RIGHT_UNSIGNED b c))
          a, b, c               ==> (Comma [a b c])
          a++ + --b             ==> (ADD (Update increment a) (Update prefix b))
          a / b / c             ==> (DIVIDE (DIVIDE a b) c)
          a = /[/]'/g           ==> (Assignment a (RegExpLiteral [/]' g))
          /=/.test              ==> (Member (RegExpLiteral = ) test)
          a.if[b](c, ...d,)     ==> (Call (Index (Member a if) b) [c (Spread d)])
          a?.b.c?.(d)           ==> (OptionalChain (Call (Member (Member a b optional) c) [d] optional))
          (a?.[0]).b            ==> (Member (Parenthesized (OptionalChain (Index a 0 optional))) b)
          new a.b(c).d          ==> (Member (New (Member a b) [c]) d)
          new new a()           ==> (New (New a []) [])
          import(a, b)          ==> (ImportCall a b)
          [, a, , ...b,]        ==> (ArrayLiteral [(Elision) a (Elision) (Spread b)])
          x = {a, 1: b, ...c}   ==> (Assignment x (ObjectLiteral [(Value a a) (Value 1 b) (Rest c)]))
          x = {__proto__: a, __proto__} ==> (Assignment x (ObjectLiteral [(Prototype a) (Value __proto__ __proto__)]))
          x = {get, async: 1}   ==> (Assignment x (ObjectLiteral [(Value get get) (Value async 1)]))
          [a, , b = 1, ...c.d] = e ==> (Assignment (ArrayPattern [a _ (Element b 1)] (Member c d)) e)
          ({a = 1, b: [c], ...d} = e) ==> (Parenthesized (Assignment (ObjectPattern [(Keyed a (Element a 1)) (Keyed b (ArrayPattern [c]))] d) e))
          f() = 1               ==> (Assignment (Call f []) 1)
          `a${b}$${`${c}`}$`    ==> (Template [a $ $] [b (Template [ ] [c])])
          t`\\u${a}\\x41`       ==> (TaggedTemplate t [_ A] [\\u \\x41] [a])
          a => b                ==> (FunctionLiteral ARROW [a] [(Return b)])
          (a = 1, [b], ...c) => {} ==> (FunctionLiteral ARROW [(Element a 1) (ArrayPattern [b])] c [])
          async a => await a    ==> (FunctionLiteral ARROW async [a] [(Return (Await a))])
          async (a,) => 1       ==> (FunctionLiteral ARROW async [a] [(Return 1)])
          async => async(1)     ==> (FunctionLiteral ARROW [async] [(Return (Call async [1]))])
          !function* g() { yield* yield } ==> (Unary NOT (FunctionLiteral NORMAL generator g [] [(Yield (Yield) delegates)]))
          """)
  void parses(String text, String tree) {
    assertThat(Trees.print(Trees.expression(text))).isEqualTo(tree);
  }

  static List<Arguments> literals() {
    return List.of(
        arguments("2147483647", Integer.MAX_VALUE),
        arguments("2147483648", 2147483648.0),
        arguments("1.0e2", 100),
        arguments(".5", 0.5),
        arguments("5.", 5),
        arguments("1_000", 1000),
        arguments("0xFf", 255),
        arguments("0b11", 3),
        arguments("0O17", 15),
        arguments("017", 15),
        arguments("018.5", 18.5),
        arguments("1e999", Double.POSITIVE_INFINITY),
        arguments("0x20000000000003", 9007199254740996.0),
        arguments("0x1_0000_0000_0000_0000", 0x1p64),
        arguments("0x10n", BigInteger.valueOf(16)),
        arguments("true", true),
        arguments("'\\x41\\u0042\\u{1F600}\\103\\8\\0\\q'", "AB😀C8\0q"),
        arguments("'a\\\r\nb'", "ab"),
        arguments("'\\400'", " 0"),
        arguments("'漢\u2028'", "漢\u2028"));
  }

  @ParameterizedTest
  @MethodSource("literals")
  void givesLiteralsTheirValue(String text, Object value) {
    assertThat(Trees.expression(text)).isEqualTo(new Expression.Literal(0, value));
  }

  @Test
  void normalisesLineEndingsInTemplates() {
    Expression.TaggedTemplate template =
        (Expression.TaggedTemplate) Trees.expression("t`a\r\nb\\\rc`");
    assertThat(template.cooked()).containsExactly("a\nbc");
    assertThat(template.raw()).containsExactly("a\nb\\\nc");
  }

  @Test
  void readsIdentifiersBeyondAscii() {
    assertThat(Trees.print(Trees.expression("变量\u00A0+ 𠮷\\u{61}\\u200D + \\u0061sync")))
        .isEqualTo("(ADD (ADD 变量 𠮷a\u200D) async)");
  }

  @Test
  void internsNamesAndStrings() {
    Expression.Binary sum = (Expression.Binary) Trees.expression("name + 'n\\x61me'");
    assertThat(((Expression.Literal) sum.right()).value())
        .isSameAs(((Expression.Identifier) sum.left()).name());
  }

  @Test
  void keepsNamesWithEqualHashesApart() {
    assertThat(Trees.print(Trees.expression("Aa + BB"))).isEqualTo("(ADD Aa BB)");
  }

  @ParameterizedTest
  @CsvSource({
    "ab.cd, 3",
    "ab.cd(), 3",
    "ab(), 0",
    "ab + cd, 3",
    "ab = 1, 3",
    "new ab(), 0",
    "ab[0], 2"
  })
  void placesExpressionsWhereAStackTraceShowsThem(String text, int position) {
    assertThat(Trees.expression(text).position()).isEqualTo(position);
  }

  @Test
  void delimitsTheTextOfFunctions() {
    String text = "x = [async a => a , { get [k]() {} }, class { static async *m() {} } ]";
    assertThat(Trees.all(FunctionLiteral.class, Trees.script(text).body()))
        .map(f -> text.substring(f.position(), f.end()))
        .containsExactly(
            "async a => a", "get [k]() {}", "class { static async *m() {} }", "async *m() {}");
  }

  @Test
  void sortsTheMembersOfAClass() {
    ClassLiteral literal =
        Trees.all(
                ClassLiteral.class,
                Trees.script(
                        """
                        class A extends B { [k] = 1; static #s; get #g() { return #s in A } static { 2 } get
                        *m() {} }\
                        """)
                    .body())
            .getFirst();
    assertThat(literal.constructor().kind())
        .isEqualTo(FunctionLiteral.Kind.DEFAULT_DERIVED_CONSTRUCTOR);
    assertThat(Trees.print(literal.members()))
        .isEqualTo(
            "[(FieldKey k <key 0>) (Method (Private #g) (FunctionLiteral GETTER strict [] [(Return"
                + " (PrivateIn #s A))])) (Method m (FunctionLiteral METHOD generator strict []"
                + " []))]");
    assertThat(Trees.print(requireNonNull(literal.instanceInitializer()).body()))
        .isEqualTo("[(FieldDefinition (Computed <key 0>) 1) (FieldDefinition get)]");
    assertThat(Trees.print(requireNonNull(literal.staticInitializer()).body()))
        .isEqualTo(
            "[(FieldDefinition (Private #s)) (StaticBlock (FunctionLiteral INITIALIZER strict []"
                + " [2]))]");
  }

  @Test
  void readsNativeCallsOnlyWhenAllowed() {
    Source source = Trees.source("a % %Tier(f)");
    assertThat(Trees.print(new Parser(true).parseScript(source).body()))
        .isEqualTo("[(REMAINDER a (NativeCall Tier [f]))]");
    assertThatThrownBy(() -> Trees.PARSER.parseScript(source)).hasMessage("Unexpected token '%'");
  }
}
