/*---
description: A re-export that leads back to itself resolves to nothing
flags: [module]
negative:
  phase: resolution
  type: SyntaxError
---*/
$DONOTEVALUATE();
export { a as b, b as a } from './circular-re-export.js';
