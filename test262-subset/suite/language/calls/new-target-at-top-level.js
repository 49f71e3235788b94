/*---
description: An arrow at the top level has no new.target
features: [new.target]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
() => new.target;
