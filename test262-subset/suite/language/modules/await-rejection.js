/*---
description: A rejected await fails the module
features: [top-level-await]
flags: [module]
negative:
  phase: runtime
  type: RangeError
---*/
await Promise.reject(new RangeError());
