/*---
description: Promise.resolve passes a promise through only if its constructor is the receiver
features: [Promise]
---*/

class Sub extends Promise {}
const promise = Promise.resolve();
assert.sameValue(Promise.resolve(promise), promise);
assert.notSameValue(Sub.resolve(promise), promise);
Promise.prototype.constructor = Sub;
assert.notSameValue(Promise.resolve(promise), promise);
assert.sameValue(Sub.resolve(promise), promise);
