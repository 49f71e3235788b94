/*---
description: An inherited read-only property blocks assignment
flags: [onlyStrict]
---*/
const base = {};
const store = (o) => (o.x = 1);
store(Object.create(base));
Object.defineProperty(base, 'x', { value: 0 });
assert.throws(TypeError, () => store(Object.create(base)));
