/*---
description: An indirect eval inherits neither strictness nor scope
flags: [onlyStrict]
includes: [propertyHelper.js]
---*/
(0, eval)('var made = this; let kept;');
verifyProperty(globalThis, 'made', { value: globalThis, configurable: true });
assert.sameValue(typeof kept, 'undefined');
assert.sameValue((0, eval)('010'), 8);
