/*---
description: Code that has often read a property sees it become an accessor
---*/

const prototype = { x: 1 };
const object = Object.create(prototype);
const read = () => object.x;
for (let i = 0; i < 2000; i++) read();
Object.defineProperty(prototype, 'x', { get: () => 2 });
assert.sameValue(read(), 2);
