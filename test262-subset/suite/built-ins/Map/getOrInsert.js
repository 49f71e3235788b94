/*---
esid: sec-map.prototype.getorinsert
description: A present key keeps its value, even an undefined one
features: [upsert]
---*/

const map = new Map([['a', undefined]]);
assert.sameValue(map.getOrInsert('a', 1), undefined);
assert.sameValue(map.getOrInsert(-0, 2), 2);
assert.compareArray([...map].flat(), ['a', undefined, 0, 2]);
