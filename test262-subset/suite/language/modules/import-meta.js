/*---
description: Each module has one extensible import.meta, which eval cannot name
features: [import.meta]
flags: [module]
---*/
import { meta } from './meta_FIXTURE.js';
assert.notSameValue(meta, import.meta);
import.meta.mark = 1;
assert.sameValue((() => import.meta.mark)(), 1);
assert.sameValue(Object.getPrototypeOf(import.meta), null);
assert.throws(SyntaxError, () => eval('import.meta'));
