/*---
description: A script cannot return
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
return;
