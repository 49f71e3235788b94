/*
 * The syntax of ECMAScript. Every decision needs one token of look-ahead, so ANTLR compiles it to
 * a switch and never to adaptive prediction, which is hundreds of times slower on JavaScript.
 *
 * Four devices keep it so:
 *
 * 1. Some tokens are supplied when missing (see SuppliedTokens): ';' where automatic semicolon
 *    insertion allows, and ',' before a closing bracket, so a list reads `(item ',')*`.
 * 2. END is always supplied. It stands after an optional tail that should take all it can, as in
 *    `(ELSE statement)? END`, and keeps what follows the rule out of that decision.
 * 3. Actions on `next` (a Lookahead) retype the coming token when its place decides its meaning.
 * 4. Arrow parameters and assignment patterns are read as expressions and converted afterwards.
 *
 * There is no parse tree. Each rule returns its syntax tree as `v`, made by the builders that
 * ParserBase holds; they also report the early errors and record the scopes. The argument `in` is
 * the specification's [In]: false where the word `in` ends the head of a for loop.
 */
parser grammar JsParser;

options {
  tokenVocab = JsLexer;
  superClass = ParserBase;
  TokenLabelType = Lexeme;
}

@header {
import dev.badak.grammar.ast.*;
import dev.badak.grammar.ast.Statement.Iteration;
import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
}

// ---- Goals

// Also the code of an eval, which is strict if its caller is.
script[boolean strict] returns [Program v]
  : {programs.enterScript($strict);} body EOF {$v = programs.finish($body.v, null);}
  ;

module returns [Program v]
@init {ModuleBuilder m = programs.enterModule();}
  : ( {next.moduleItem();}
      ( importDeclaration[m]
      | exportDeclaration[m]
      | statement[Placement.LIST] {m.add($statement.v);}
      )
    )*
    EOF {$v = programs.finish(m.body(), m.finish());}
  ;

// A text that is all the body of a function.
wrappedBody[List<String> names] returns [FunctionLiteral v]
  : {programs.enterWrapper($names);} body EOF {$v = programs.finishFunction(functions.finish($body.v));}
  ;

// The text that the Function constructor and its relatives put together.
dynamicFunction[int parametersEnd] returns [FunctionLiteral v]
@init {Lexeme first = tokens.current();}
  : {tokens.promote(ASYNC);} ASYNC? FUNCTION star='*'? IDENTIFIER
    {functions.enterNormal(first, $star != null, $IDENTIFIER);}
    parameters {programs.requireParametersEnd($parametersEnd);}
    functionBody EOF {$v = programs.finishFunction($functionBody.v);}
  ;

// ---- Modules

importDeclaration[ModuleBuilder m]
  : IMPORT_DECLARATION
    ( ( IDENTIFIER {$m.importDefault($IDENTIFIER);} (',' importedNames[$m])?
      | importedNames[$m]
      )
      {tokens.promote(FROM);} FROM
    )?
    request[$m] ';' {$m.importFrom($request.v);}
  ;

importedNames[ModuleBuilder m]
  : '*' {tokens.promote(AS);} AS IDENTIFIER {$m.importNamespace($IDENTIFIER);}
  | '{' (specifier ',' {$m.importName($specifier.original, $specifier.alias);})* '}'
  ;

exportDeclaration[ModuleBuilder m]
  : EXPORT {next.exported();}
    ( star='*' {tokens.promote(AS);} (AS alias=moduleName)? {tokens.promote(FROM);} FROM
      request[$m] ';' {$m.exportAll($star, $alias.ctx == null ? null : $alias.v, $request.v);}
    | '{' (specifier ',' {$m.exportName($specifier.original, $specifier.alias);})* '}'
      {tokens.promote(FROM);} (FROM from=request[$m])? ';'
      {$m.exportFrom($from.ctx == null ? null : $from.v);}
    | DEFAULT {next.exportedDefault();}
      ( functionDeclaration[Placement.DEFAULT_EXPORT] {$m.exportDefault($DEFAULT, $functionDeclaration.v);}
      | classDeclaration[Placement.DEFAULT_EXPORT]    {$m.exportDefault($DEFAULT, $classDeclaration.v);}
      | assignment[true] ';'                          {$m.exportDefaultValue($DEFAULT, $assignment.v);}
      )
    | declaration[true] ';'               {$m.export($EXPORT, $declaration.v);}
    | functionDeclaration[Placement.LIST] {$m.export($EXPORT, $functionDeclaration.v);}
    | classDeclaration[Placement.LIST]    {$m.export($EXPORT, $classDeclaration.v);}
    )
  ;

specifier returns [Lexeme original, Lexeme alias]
  : moduleName {$original = $alias = $moduleName.v;}
    {tokens.promote(AS);} (AS moduleName {$alias = $moduleName.v;})?
  ;

request[ModuleBuilder m] returns [ModuleInterface.Request v]
  : from=STRING (WITH '{' (moduleName ':' value=STRING ',' {$m.attribute($moduleName.v, $value);})* '}')?
    {$v = $m.request($from);}
  ;

moduleName returns [Lexeme v]
  : name {$v = $name.v;}
  | STRING {$v = $STRING;}
  ;

// ---- Statements

// The statements of a script or function, which may open with directives.
body returns [List<Statement> v = new ArrayList<>()]
  : (statement[Placement.LIST] {$v.add(functions.checkDirective($statement.v));})*
  ;

statement[Placement placement] returns [Statement v]
@init {int at = next.statement($placement);}
  : expression[true] ';'            {$v = new Statement.ExpressionStatement($expression.v);}
  | declaration[true] ';'           {$v = $declaration.v;}
  | functionDeclaration[$placement] {$v = $functionDeclaration.v;}
  | classDeclaration[$placement]    {$v = $classDeclaration.v;}
  | block                           {$v = $block.v;}
  | ifStatement                     {$v = $ifStatement.v;}
  | loop                            {$v = $loop.v;}
  | switchStatement                 {$v = $switchStatement.v;}
  | tryStatement                    {$v = $tryStatement.v;}
  | jump ';'                        {$v = $jump.v;}
  | WITH {statements.checkWith(at);} condition {statements.open(Scope.Kind.WITH);} statement[Placement.BODY]
    {$v = statements.with(at, $condition.v, $statement.v);}
  | LABEL ':' {jumps.enterLabel($LABEL);} statement[$placement.underLabel()]
    {$v = jumps.labelled($statement.v);}
  | DEBUGGER ';'                    {$v = new Statement.Debugger();}
  | ';'                             {$v = new Statement.Empty();}
  ;

block returns [Statement.Block v]
@init {List<Statement> list = new ArrayList<>();}
  : {tokens.retype(OPEN_BRACE, BLOCK_OPEN);} BLOCK_OPEN {statements.open(Scope.Kind.BLOCK);}
    (statement[Placement.LIST] {list.add($statement.v);})*
    '}' {$v = statements.block(list);}
  ;

condition returns [Expression v]
  : '(' expression[true] ')' {$v = $expression.v;}
  ;

// A chain of `else if` is a loop, so that its length does not count as nesting.
ifStatement returns [Statement v]
@init {StatementBuilder.Branch chain = null; Statement otherwise = null;}
  : IF condition statement[Placement.BRANCH]
    {chain = statements.branch(chain, $condition.v, $statement.v); next.elseIf();}
    ( ELSE_IF IF condition statement[Placement.BRANCH]
      {chain = statements.branch(chain, $condition.v, $statement.v); next.elseIf();}
    )*
    (ELSE statement[Placement.BRANCH] {otherwise = $statement.v;})? END
    {$v = statements.ifChain(chain, otherwise);}
  ;

loop returns [Statement v]
@init {int at = tokens.position();}
  : WHILE condition loopBody[at] {$v = new Statement.While(at, $condition.v, $loopBody.v);}
  | DO loopBody[at] WHILE condition ';'? END {$v = new Statement.DoWhile(at, $loopBody.v, $condition.v);}
  | FOR {ForBuilder head = statements.enterFor(at); next.await();} (AWAIT {head.await($AWAIT);})?
    '(' {head.enterHead(); next.forHead();}
    ( declaration[false] {head.init($declaration.v);}
    | expression[false]  {head.init(new Statement.ExpressionStatement($expression.v));}
    )?
    {next.forSeparator();}
    ( {head.counts();} FOR_SEMICOLON (expression[true] {head.test($expression.v);})?
      {tokens.retype(SEMICOLON, FOR_SEMICOLON);}
      FOR_SEMICOLON (expression[true] {head.update($expression.v);})?
    | {head.visits(Iteration.KEYS);} FOR_IN expression[true] {head.subject($expression.v);}
    | {head.visits(Iteration.VALUES);} OF assignment[true]   {head.subject($assignment.v);}
    )
    ')' loopBody[at] {$v = head.finish($loopBody.v);}
  ;

loopBody[int loopStart] returns [Statement v]
  : {jumps.enterLoop($loopStart);} statement[Placement.BODY] {jumps.exitLoop(); $v = $statement.v;}
  ;

switchStatement returns [Statement v]
@init {List<Statement.Case> cases = new ArrayList<>();}
  : SWITCH condition '{' {statements.enterSwitch();}
    ( {Expression test = null; List<Statement> list = new ArrayList<>();}
      (CASE expression[true] {test = $expression.v;} | DEFAULT {statements.checkDefault(cases);}) ':'
      (statement[Placement.CASE] {list.add($statement.v);})*
      {cases.add(new Statement.Case(test, List.copyOf(list)));}
    )*
    '}' {$v = statements.switchOf($condition.v, cases);}
  ;

tryStatement returns [Statement v]
@init {Pattern caught = null; Statement.Catch handler = null; Statement.Block finalizer = null;}
  : TRY guarded=block
    ( CATCH {statements.open(Scope.Kind.CATCH);}
      ('(' binding[Variable.Kind.CATCH_PARAMETER] ')' {caught = $binding.v;})?
      block {handler = statements.handler(caught, $block.v);}
    )?
    (FINALLY block {finalizer = $block.v;})? END
    {$v = statements.tryOf($guarded.v, handler, finalizer);}
  ;

jump returns [Statement v]
@init {Expression value = null;}
  : RETURN {jumps.checkReturn($RETURN); next.endAtLineBreak();}
    (expression[true] {value = $expression.v;})? END {$v = new Statement.Return($RETURN.start(), value);}
  | BREAK {next.endAtLineBreak();} label=IDENTIFIER? END    {$v = jumps.breakOf($BREAK, $label);}
  | CONTINUE {next.endAtLineBreak();} label=IDENTIFIER? END {$v = jumps.continueOf($CONTINUE, $label);}
  | THROW {jumps.checkThrow($THROW);} expression[true]      {$v = new Statement.Throw($THROW.start(), $expression.v);}
  ;

// ---- Declarations and binding patterns

declaration[boolean in] returns [Statement.Declaration v]
@init {Lexeme first = tokens.current(); List<Pattern.Element> list = new ArrayList<>();}
  : (VAR | LET | CONST | USING | AWAIT_USING IDENTIFIER) {Variable.Kind kind = bindings.kind(first);}
    element[kind, $in] {list.add(bindings.declarator(kind, $element.v, $in));}
    (',' element[kind, $in] {list.add(bindings.declarator(kind, $element.v, $in));})*
    {$v = new Statement.Declaration(first.start(), kind, List.copyOf(list));}
  ;

element[Variable.Kind kind, boolean in] returns [Pattern.Element v]
@init {Expression value = null;}
  : binding[$kind] ('=' assignment[$in] {value = $assignment.v;})? {$v = new Pattern.Element($binding.v, value);}
  ;

binding[Variable.Kind kind] returns [Pattern v]
@init {int at = tokens.position(); Pattern rest = null;}
  : IDENTIFIER {$v = bindings.declare($IDENTIFIER, $kind);}
  | '[' {List<Pattern.Element> elements = new ArrayList<>();}
    (element[$kind, true] ',' {elements.add($element.v);} | ',' {elements.add(null);})*
    ('...' binding[$kind] {rest = bindings.restElement($binding.v);})?
    ']' {$v = Patterns.array(at, elements, rest);}
  | '{' {List<Pattern.Keyed> properties = new ArrayList<>();}
    (keyedBinding[$kind] ',' {properties.add($keyedBinding.v);})*
    ('...' IDENTIFIER {rest = bindings.restElement(bindings.declare($IDENTIFIER, $kind));})?
    '}' {$v = new Pattern.ObjectPattern(at, List.copyOf(properties), rest);}
  ;

keyedBinding[Variable.Kind kind] returns [Pattern.Keyed v]
@init {Lexeme first = tokens.current(); Expression value = null;}
  : key
    ( ':' element[$kind, true] {$v = new Pattern.Keyed($key.v, $element.v);}
    | '=' assignment[true]     {value = $assignment.v;}
    )?
    {if ($v == null) $v = bindings.shorthand(first, $kind, value);}
  ;

// ---- Functions

functionDeclaration[Placement placement] returns [Statement v]
@init {Lexeme first = tokens.current();}
  : (FUNCTION_DECLARATION | ASYNC_DECLARATION FUNCTION) star='*'? id=IDENTIFIER?
    {Scope.Hoisting alsoVar = functions.enterDeclaration(first, $star != null, $id, $placement);}
    parameters functionBody {$v = functions.declaration($functionBody.v, alsoVar, $placement);}
  ;

functionExpression[Lexeme first] returns [FunctionLiteral v]
  : FUNCTION star='*'? id=IDENTIFIER? {functions.enterExpression($first, $star != null, $id);}
    parameters functionBody {$v = $functionBody.v;}
  ;

parameters
  : '(' (element[Variable.Kind.PARAMETER, true] ',' {functions.parameter($element.v);})*
    ('...' binding[Variable.Kind.PARAMETER] {functions.restParameter($binding.v);})?
    ')' {functions.endParameters();}
  ;

functionBody returns [FunctionLiteral v]
  : {tokens.retype(OPEN_BRACE, BLOCK_OPEN);} BLOCK_OPEN body '}' {$v = functions.finish($body.v);}
  ;

// ---- Classes and object literals

classDeclaration[Placement placement] returns [Statement v]
  : first=CLASS_DECLARATION id=IDENTIFIER? {String declared = bindings.declareClass($id, $placement);}
    classTail[$first, $id] {$v = new Statement.ClassDeclaration(declared, $classTail.v);}
  ;

classTail[Lexeme first, Lexeme id] returns [ClassLiteral v]
@init {ClassBuilder c = functions.enterClass($first, $id);}
  : (EXTENDS operand[false] {c.heritage($operand.v);})?
    '{' {c.enterBody();} (classElement[c] | ';')* {$v = c.finish();} '}'
  ;

classElement[ClassBuilder c]
@init {boolean isStatic = next.staticModifier(); Expression value = null;}
  : STATIC?
    ( {$c.enterStaticBlock(isStatic);} '{' body '}' {$c.staticBlock($body.v);}
    | memberHead {next.endOfField();}
      ( {$c.enterMethod($memberHead.v, isStatic);} parameters functionBody
        {$c.method($memberHead.v, isStatic, $functionBody.v);}
      | {PropertyName field = $c.enterField($memberHead.v, isStatic);}
        ('=' assignment[true] {value = $assignment.v;})? ';' {$c.field($memberHead.v, field, isStatic, value);}
      )
    )
  ;

objectLiteral returns [Expression v]
@init {ObjectBuilder o = expressions.enterObject();}
  : '{'
    ( ( '...' assignment[true] {o.spread($assignment.v);}
      | memberHead {o.head($memberHead.v);}
        ( ':' assignment[true]    {o.value($memberHead.v, $assignment.v);}
        | op='=' assignment[true] {o.shorthandWithDefault($memberHead.v, $op, $assignment.v);}
        | {o.enterMethod($memberHead.v);} parameters functionBody {o.method($memberHead.v, $functionBody.v);}
        )?
      )
      ','
    )*
    {$v = o.finish();} '}'
  ;

memberHead returns [MemberHead v]
@init {Lexeme first = next.memberModifier();}
  : (GET | SET | ASYNC star='*'? | star='*')? {Lexeme keyStart = tokens.current();}
    ( key          {$v = new MemberHead(first, $star != null, keyStart, $key.v);}
    | PRIVATE_NAME {$v = new MemberHead(first, $star != null, keyStart, new PropertyName.Private(keyStart.name()));}
    )
  ;

key returns [PropertyName v]
  : name                                       {$v = new PropertyName.Fixed($name.v.name());}
  | (STRING | NUMBER | LEGACY_NUMBER | BIGINT) {$v = new PropertyName.Fixed(literals.value(tokens.previous()));}
  | '[' assignment[true] ']'                   {$v = new PropertyName.Computed($assignment.v);}
  ;

// Any word, reserved or not.
name returns [Lexeme v]
  : ( IDENTIFIER | ESCAPED_KEYWORD | BREAK | CASE | CATCH | CLASS | CONST | CONTINUE | DEBUGGER
    | DEFAULT | DELETE | DO | ELSE | ENUM | EXPORT | EXTENDS | FALSE | FINALLY | FOR | FUNCTION
    | IF | IMPORT | IN | INSTANCEOF | NEW | NULL | RETURN | SUPER | SWITCH | THIS | THROW | TRUE
    | TRY | TYPEOF | VAR | VOID | WHILE | WITH
    ) {$v = tokens.previous();}
  ;

// ---- Expressions

expression[boolean in] returns [Expression v]
@init {int at = tokens.position();}
  : assignment[$in] {$v = $assignment.v;}
    ( {List<Expression> list = new ArrayList<>(); list.add($v);}
      (',' assignment[$in] {list.add($assignment.v);})+
      {$v = new Expression.Comma(at, List.copyOf(list));}
    )?
  ;

// Binary operators are a flat list, which OperatorBuilder folds by precedence.
assignment[boolean in] returns [Expression v]
@init {Lexeme first = next.assignment(); OperatorBuilder.Pending pending = null;}
  : yieldExpression[$in] {$v = $yieldExpression.v;}
  | operand[$in] {$v = $operand.v; next.operator($in);}
    ( ( '+' | '-' | '*' | '/' | '%' | '**' | '<<' | '>>' | '>>>' | '&' | '|' | '^' | '&&' | '||'
      | '??' | '<' | '>' | '<=' | '>=' | '==' | '!=' | '===' | '!==' | IN | INSTANCEOF
      )
      {pending = operators.shift(pending, $v, tokens.previous());}
      operand[$in] {$v = $operand.v; next.operator($in);}
    )*
    {$v = operators.reduce(pending, $v);}
    (assignmentTail[first, $v, $in] {$v = $assignmentTail.v;})?
  ;

assignmentTail[Lexeme first, Expression left, boolean in] returns [Expression v]
@init {Lexeme op = tokens.current();}
  : '?' then=assignment[true] ':' otherwise=assignment[$in]
    {$v = new Expression.Conditional(op.start(), $left, $then.v, $otherwise.v);}
  | ( '=' | '+=' | '-=' | '*=' | '/=' | '%=' | '**=' | '<<=' | '>>=' | '>>>=' | '&=' | '|=' | '^='
    | '&&=' | '||=' | '??='
    )
    {Pattern target = operators.target($first, $left, op);} assignment[$in]
    {$v = operators.assignment(op, target, $assignment.v);}
  | '=>' {functions.enterArrow($first, $left, op); tokens.retype(OPEN_BRACE, BLOCK_OPEN);}
    ( functionBody {$v = $functionBody.v;}
    | {int at = tokens.position();} assignment[$in] {$v = functions.finishConcise(at, $assignment.v);}
    )
  ;

yieldExpression[boolean in] returns [Expression v]
@init {Expression value = null;}
  : YIELD {next.endAtLineBreak();} (star='*'? assignment[$in] {value = $assignment.v;})? END
    {$v = operators.yieldOf($YIELD, value, $star != null);}
  ;

// One rule for three levels of the specification, since every rule entered costs an allocation.
operand[boolean in] returns [Expression v]
@init {int at = next.operand(); boolean chain = false;}
  : (IDENTIFIER {$v = identifiers.reference($IDENTIFIER);} | primary {$v = $primary.v;})
    ( access[$v, chain]    {$v = $access.v;}
    | arguments            {$v = expressions.call(at, $v, $arguments.v, false);}
    | optionalLink[at, $v] {$v = $optionalLink.v; chain = true;}
    )*
    {if (chain) $v = new Expression.OptionalChain(at, $v); next.postfix();}
    (POSTFIX {$v = operators.postfix(at, $v, $POSTFIX);})?
  | ('+' | '-' | '!' | '~' | '++' | '--' | TYPEOF | VOID | DELETE | AWAIT) {Lexeme op = tokens.previous();}
    operand[false] {$v = operators.prefix(op, $operand.v);}
  | PRIVATE_NAME {$v = operators.privateOperand($PRIVATE_NAME, $in);}
  ;

// The suffixes that may also stand between `new` and its arguments.
access[Expression object, boolean chain] returns [Expression v]
  : '.' (name | PRIVATE_NAME)     {$v = expressions.member($object, false);}
  | open='[' expression[true] ']' {$v = new Expression.Index($open.start(), $object, $expression.v, false);}
  | template[$object, $chain]     {$v = $template.v;}
  ;

optionalLink[int at, Expression object] returns [Expression v]
  : '?.'
    ( (name | PRIVATE_NAME)         {$v = expressions.member($object, true);}
    | open='[' expression[true] ']' {$v = new Expression.Index($open.start(), $object, $expression.v, true);}
    | arguments                     {$v = expressions.call($at, $object, $arguments.v, true);}
    | template[$object, true]       {$v = $template.v;}
    )
  ;

arguments returns [List<Expression> v]
@init {List<Expression> list = new ArrayList<>();}
  : '(' (item {list.add($item.v); next.afterArgument();} ',')* {$v = expressions.items(list);} ')'
  ;

item returns [Expression v]
  : assignment[true]            {$v = $assignment.v;}
  | dots='...' assignment[true] {$v = new Expression.Spread($dots.start(), $assignment.v);}
  ;

// Any primary expression but an identifier.
primary returns [Expression v]
@init {Lexeme first = tokens.current();}
  : (STRING | NUMBER | LEGACY_NUMBER | BIGINT | TRUE | FALSE)
                                               {$v = new Expression.Literal(first.start(), literals.value(first));}
  | NULL                                       {$v = new Expression.NullLiteral(first.start());}
  | THIS                                       {$v = expressions.thisOf(first);}
  | parenthesized                              {$v = $parenthesized.v;}
  | arrayLiteral                               {$v = $arrayLiteral.v;}
  | objectLiteral                              {$v = $objectLiteral.v;}
  | functionExpression[first]                  {$v = $functionExpression.v;}
  | template[null, false]                      {$v = $template.v;}
  | keywordExpression[first]                   {$v = $keywordExpression.v;}
  | {tokens.scanNextIn(JsLexer.IN_REGEX);} ('/' | '/=') REGEX_REST {$v = literals.regex(first, $REGEX_REST);}
  ;

keywordExpression[Lexeme first] returns [Expression v]
@init {List<Expression> passed = null;}
  : NEW {next.operand();}
    ( '.' {tokens.promote(TARGET);} TARGET {$v = expressions.newTarget($first);}
    | (IDENTIFIER {$v = identifiers.reference($IDENTIFIER);} | primary {$v = expressions.constructor($primary.v);})
      (access[$v, false] {$v = $access.v;})*
      (arguments {passed = $arguments.v;})? END {$v = expressions.newOf($first, $v, passed);}
    )
  | SUPER
    ( arguments                {$v = expressions.superCall($first, $arguments.v);}
    | '.' name                 {$v = expressions.superMember($first, $name.v);}
    | '[' expression[true] ']' {$v = expressions.superIndex($first, $expression.v);}
    )
  | IMPORT
    ( arguments                        {$v = expressions.importCall($first, $arguments.v);}
    | '.' {tokens.promote(META);} META {$v = expressions.importMeta($first);}
    )
  | ASYNC
    ( functionExpression[$first] {$v = $functionExpression.v;}
    | IDENTIFIER                 {$v = expressions.asyncArrowHead($first, $IDENTIFIER);}
    )
  | CLASS id=IDENTIFIER? classTail[$first, $id] {$v = $classTail.v;}
  | {expressions.checkNatives();} '%' IDENTIFIER arguments
    {$v = new Expression.NativeCall($first.start(), $IDENTIFIER.name(), $arguments.v);}
  ;

// Also the parameters of an arrow, which may be none, or end with a rest element or a comma.
parenthesized returns [Expression v]
@init {List<Expression> list = new ArrayList<>();}
  : open='(' {int at = tokens.position();} (item ',' {list.add($item.v);})*
    {$v = expressions.parenthesized($open, at, list);} ')'
  ;

arrayLiteral returns [Expression v]
@init {List<Expression> list = new ArrayList<>();}
  : open='[' (item ',' {list.add($item.v);} | hole=',' {list.add(new Expression.Elision($hole.start()));})*
    {$v = new Expression.ArrayLiteral($open.start(), expressions.items(list));} ']'
  ;

// The tag is null for a template that stands alone.
template[Expression tag, boolean chain] returns [Expression v]
@init {List<Lexeme> parts = new ArrayList<>(); List<Expression> substitutions = new ArrayList<>();}
  : {literals.checkTemplate($chain); tokens.scanNextIn(JsLexer.IN_TEMPLATE);} open='`'
    ( TEMPLATE_PART expression[true] {parts.add($TEMPLATE_PART); substitutions.add($expression.v);}
      {literals.endSubstitution();} '}'
    )*
    TEMPLATE_END {parts.add($TEMPLATE_END); $v = literals.template($open, $tag, parts, substitutions);}
  ;
