/*---
description: What has no JSON form is dropped from objects and is null in arrays
features: [Symbol]
---*/
const missing = { a: undefined, b: () => 1, c: Symbol() };
assert.sameValue(JSON.stringify({ ...missing, d: NaN, e: undefined, f: -0 }), '{"d":null,"f":0}');
assert.sameValue(JSON.stringify(Object.values(missing)), '[null,null,null]');
assert.sameValue(JSON.stringify(missing, null, 2), '{}');
assert.sameValue(JSON.stringify(missing.b), undefined);
