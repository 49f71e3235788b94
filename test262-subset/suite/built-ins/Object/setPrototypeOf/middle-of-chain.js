/*---
description: Changing a prototype's prototype reaches code that has read through it
---*/

const middle = Object.create({ where: 'old' });
const object = Object.create(middle);
const read = () => object.where;
for (let i = 0; i < 2000; i++) read();
Object.setPrototypeOf(middle, { where: 'new' });
assert.sameValue(read(), 'new');
