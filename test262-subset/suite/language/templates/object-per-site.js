/*---
description: A site always passes the same frozen object, and equal sites do not share
features: [template]
includes: [propertyHelper.js]
---*/
const tag = (strings) => strings;
const make = () => () => tag`a${0}`;
assert.sameValue(make()(), make()());
assert.notSameValue(tag`a`, tag`a`);
assert(Object.isFrozen(tag`a`) && Object.isFrozen(tag`a`.raw));
verifyProperty(tag`a`, 'raw', { enumerable: false });
