/*---
description: Logical assignment names an anonymous function, and other compound ones do not
features: [logical-assignment-operators]
---*/
let handler;
handler ??= () => {};
assert.sameValue(handler.name, 'handler');
const o = {};
o.handler ||= () => {};
assert.sameValue(o.handler.name, '');
