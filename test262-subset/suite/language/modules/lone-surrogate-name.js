/*---
description: An export name must be well formed
features: [arbitrary-module-namespace-names]
flags: [module]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
export { Object as '\ud800' } from './counter_FIXTURE.js';
