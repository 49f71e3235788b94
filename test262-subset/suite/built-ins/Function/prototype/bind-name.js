/*---
description: A bound function's name is fixed when it is bound
includes: [propertyHelper.js]
---*/

function original() {}
const bound = original.bind().bind();
Object.defineProperty(original, 'name', { value: 7 });
verifyProperty(bound, 'name', { value: 'bound bound original', writable: false, configurable: true });
assert.sameValue(original.bind().name, 'bound ');
