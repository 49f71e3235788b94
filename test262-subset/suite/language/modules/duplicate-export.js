/*---
description: A name is exported once
flags: [module]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
export default 1;
export { other as default };
let other;
