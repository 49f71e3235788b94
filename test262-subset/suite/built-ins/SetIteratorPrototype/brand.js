/*---
esid: sec-%setiteratorprototype%.next
description: The iterators of maps and of sets refuse each other
features: [Map, Set]
---*/

const [ofMap, ofSet] = [new Map().keys(), new Set().keys()];
assert.throws(TypeError, () => ofMap.next.call(ofSet));
assert.throws(TypeError, () => ofSet.next.call(ofMap));
assert.compareArray([String(ofMap), String(ofSet)], ['[object Map Iterator]', '[object Set Iterator]']);
