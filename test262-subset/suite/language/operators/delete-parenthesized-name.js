/*---
description: Parentheses do not hide a name from strict delete
flags: [onlyStrict]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
delete ((name));
