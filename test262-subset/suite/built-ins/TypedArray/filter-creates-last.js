/*---
description: filter asks for its result only after every callback
features: [Symbol.species]
---*/
const events = [];
const array = Int8Array.of(1, 0, 3);
array.constructor = { [Symbol.species]: function (length) { return events.push(`new ${length}`), new Int8Array(length); } };
assert.compareArray(array.filter((value) => (events.push(value), value)), [1, 3]);
assert.compareArray(events, [1, 0, 3, 'new 2']);
