/*---
esid: sec-regexpbuiltinexec
description: The result has ordinary own properties in a fixed order, and shares none
includes: [compareArray.js]
---*/

const pattern = /b/;
const first = pattern.exec('ab');
assert.compareArray(Reflect.ownKeys(first), ['0', 'length', 'index', 'input', 'groups']);
first.index = 'changed';
first.push('more');
assert.sameValue(pattern.exec('ab').index, 1);
assert.sameValue(first.length, 2);
