/*---
esid: sec-%regexpstringiteratorprototype%.next
description: Without g the iterator yields one match and then stays done
features: [Symbol.matchAll]
---*/

const matches = /a/[Symbol.matchAll]('aa');
assert.sameValue(matches.next().value.index, 0);
assert.sameValue(matches.next().done, true);
assert.sameValue(matches.next().value, undefined);
assert.throws(TypeError, () => matches.next.call(''[Symbol.iterator]()));
