/*---
description: An export must name a variable of the module
flags: [module]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
export { Object };
