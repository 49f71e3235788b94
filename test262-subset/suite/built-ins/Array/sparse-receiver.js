/*---
esid: sec-properties-of-the-array-prototype-object
description: Elements that lie far apart are found, moved and copied
---*/

const array = [];
array[30000] = 'far';
array.unshift('near');
assert.sameValue(array.indexOf('far'), 30001);
assert.compareArray(Object.keys(array.slice(30000).concat(array)), ['1', '2', '30003']);
assert.compareArray(Object.keys(array.sort()), ['0', '1']);
