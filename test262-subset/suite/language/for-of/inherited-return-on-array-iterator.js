/*---
description: Leaving a loop over an array calls a return method that iterators inherit
features: [for-of]
---*/
let receiver;
Object.getPrototypeOf([].values()).return = function () { return (receiver = this); };
for (const _ of [1, 2, 3]) break;
assert.sameValue(receiver.next().value, 2);
