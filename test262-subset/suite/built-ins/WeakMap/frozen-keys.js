/*---
esid: sec-weakmap.prototype.set
description: An object can be a key before or after it is frozen, and is frozen all the same
features: [WeakMap]
---*/

const [early, late] = [Object.freeze({}), {}];
const map = new WeakMap([[early, 1], [late, 2]]);
Object.freeze(late);
map.set(late, 3);
assert.compareArray([map.get(early), map.get(late)], [1, 3]);
assert(Object.isFrozen(early) && Object.isFrozen(late));
assert(map.delete(early));
