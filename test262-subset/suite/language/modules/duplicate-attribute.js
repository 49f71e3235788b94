/*---
description: An attribute is given once
features: [import-attributes]
flags: [module]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
import './data_FIXTURE.json' with { type: 'json', 'type': 'json' };
