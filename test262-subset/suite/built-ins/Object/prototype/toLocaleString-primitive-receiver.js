/*---
description: toLocaleString does not box the receiver that it passes on
flags: [onlyStrict]
---*/

Boolean.prototype.toString = function () { return typeof this; };
assert.sameValue(Object.prototype.toLocaleString.call(true), 'boolean');
