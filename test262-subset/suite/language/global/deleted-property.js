/*---
description: Code that has read a global notices its removal
features: [globalThis]
---*/
globalThis.fleeting = 1;
const read = () => fleeting;
for (let i = 0; i < 5; i++) assert.sameValue(read(), 1);
delete globalThis.fleeting;
assert.throws(ReferenceError, read);
Object.prototype.fleeting = 2;
assert.sameValue(read(), 2);
delete Object.prototype.fleeting;
