/*---
description: A setter reached from a primitive gets the primitive
flags: [onlyStrict]
---*/
let receiver;
Object.defineProperty(Number.prototype, 'tag', { set(value) { receiver = this; } });
(5).tag = 1;
assert.sameValue(receiver, 5);
assert.throws(TypeError, () => ((5).other = 1));
