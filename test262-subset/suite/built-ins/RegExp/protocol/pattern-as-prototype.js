/*---
esid: sec-properties-of-regexp-instances
description: A pattern keeps its lastIndex after gaining properties and heirs
includes: [propertyHelper.js]
---*/

const pattern = /a/g;
pattern.test('aaa');
pattern.label = 'letters';
const heir = Object.create(pattern);
pattern.test('aaa');
assert.sameValue(heir.lastIndex, 2);
verifyProperty(pattern, 'lastIndex', { writable: true, enumerable: false, configurable: false });
