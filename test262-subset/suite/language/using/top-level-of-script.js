/*---
description: A script cannot hold a resource at its top level
features: [explicit-resource-management]
negative:
  phase: parse
  type: SyntaxError
---*/
$DONOTEVALUATE();
using resource = null;
