/*---
description: A read sees a property added to, then removed from, the middle of the chain
---*/
const top = { x: 'top' };
const middle = Object.create(top);
const bottom = Object.create(middle);
const read = () => bottom.x;
assert.sameValue(read(), 'top');
middle.x = 'middle';
assert.sameValue(read(), 'middle');
delete middle.x;
assert.sameValue(read(), 'top');
Object.setPrototypeOf(middle, null);
assert.sameValue(read(), undefined);
