/*---
esid: sec-map.prototype.get
description: A string is the same key however it was put together
features: [Map]
---*/

const whole = 'ab'.repeat(200);
let built = '';
while (built.length < whole.length) built += 'ab';
const map = new Map([[built, 1]]);
assert.sameValue(map.get(whole), 1);
assert(map.delete(`x${whole}x`.slice(1, -1)));
