/*---
esid: sec-array.prototype.tostring
description: ToString calls join, or else the original Object.prototype.toString
---*/

assert.sameValue([].toString.call({ join: () => 5 }), 5);
Object.prototype.toString = () => 'replaced';
assert.sameValue(Object.assign([1], { join: null }).toString(), '[object Array]');
