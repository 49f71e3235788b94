/*---
description: Top-level functions of a module are lexical
flags: [module]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
function f() {}
function f() {}
