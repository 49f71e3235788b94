/*---
esid: sec-string-exotic-objects-ownpropertykeys
description: A wrapper lists its characters, then other indices, then length
includes: [compareArray.js]
---*/

const wrapper = new String('ab');
wrapper.extra = 1;
wrapper[5] = 1;
assert.compareArray(Object.getOwnPropertyNames(wrapper), ['0', '1', '5', 'length', 'extra']);
assert.sameValue(Reflect.set(wrapper, 0, 'x'), false);
assert.sameValue(wrapper['-0'], undefined);
