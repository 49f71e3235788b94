/*---
esid: sec-%mapiteratorprototype%.next
description: An entry is a copy
features: [Map]
---*/

const map = new Map([['k', 'v']]);
const [entry] = map;
entry[1] = 'changed';
assert.sameValue(entry.push('more'), 3);
assert.sameValue(map.get('k'), 'v');
