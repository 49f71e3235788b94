/*---
esid: sec-%arrayiteratorprototype%.next
description: An iterator follows the length until it has once finished
---*/

const array = [];
const iterator = array.values();
array.push('a');
assert.sameValue(iterator.next().value, 'a');
assert.compareArray(Object.entries(iterator.next()).flat(), ['value', undefined, 'done', true]);
array.push('b');
assert(iterator.next().done);
