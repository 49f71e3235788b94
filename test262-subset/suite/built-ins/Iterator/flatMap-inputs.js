/*---
esid: sec-iterator.prototype.flatmap
description: FlatMap takes iterables and bare iterators, but not a primitive string
features: [iterator-helpers]
---*/

const bare = { next: () => ({ done: true }) };
assert.compareArray([[], [1], bare, Object('ab')].values().flatMap((x) => x).toArray(), [1, 'a', 'b']);
assert.throws(TypeError, () => ['ab'].values().flatMap((x) => x).next());
