/*---
description: Members are defined rather than assigned, __proto__ too
---*/
Object.defineProperty(Object.prototype, 'trap', { set: () => assert(false, 'assigned') });
const parsed = JSON.parse('{"__proto__":null,"trap":1}');
assert.sameValue(Object.getPrototypeOf(parsed), Object.prototype);
assert.compareArray(Object.keys(parsed), ['__proto__', 'trap']);
