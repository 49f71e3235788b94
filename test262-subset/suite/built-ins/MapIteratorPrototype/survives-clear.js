/*---
esid: sec-%mapiteratorprototype%.next
description: An iterator goes on with what is added after a clear
features: [Map]
---*/

const map = new Map([[1, 'a'], [2, 'b']]);
const values = map.values();
values.next();
map.clear();
map.set(3, 'c');
assert.compareArray([...values], ['c']);
map.set(4, 'd');
assert(values.next().done, 'once finished, it stays so');
