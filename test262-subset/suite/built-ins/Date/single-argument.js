/*---
description: A date is copied without calling its methods, and other objects become primitives
features: [Symbol.toPrimitive]
---*/
const date = new Date(1234);
date.valueOf = date.toString = () => assert(false, 'called');
assert.sameValue(new Date(date).getTime(), 1234);
assert.sameValue(new Date({ [Symbol.toPrimitive]: (hint) => (hint === 'default' ? '1970-01-02' : 0) }).getTime(), 864e5);
assert.sameValue(new Date(undefined).getTime(), NaN);
