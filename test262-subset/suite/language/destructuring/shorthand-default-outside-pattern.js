/*---
description: A shorthand with a default is only a pattern
features: [destructuring-assignment]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
[{ a = 1 }.b] = [];
