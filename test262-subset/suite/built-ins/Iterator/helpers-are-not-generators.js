/*---
esid: sec-%iteratorhelperprototype%-object
description: Helpers and generators refuse each other's methods
features: [iterator-helpers, generators]
---*/

const helper = [].values().take(1);
const generator = (function* () {})();
assert.throws(TypeError, () => helper.next.call(generator));
assert.throws(TypeError, () => generator.next.call(helper));
assert.sameValue(helper.throw, undefined);
assert.sameValue(helper[Symbol.toStringTag], 'Iterator Helper');
