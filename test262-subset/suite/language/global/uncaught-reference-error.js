/*---
description: An undeclared name fails when it is reached, not when it is parsed
negative:
  phase: runtime
  type: ReferenceError
---*/
if (false) neverReached;
reached;
