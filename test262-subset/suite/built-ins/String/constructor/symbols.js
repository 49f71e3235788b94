/*---
esid: sec-string-constructor-string-value
description: Only a plain call describes a symbol, and no argument differs from undefined
features: [Symbol]
---*/

assert.sameValue(String(Symbol('s')), 'Symbol(s)');
assert.throws(TypeError, () => new String(Symbol('s')));
assert.throws(TypeError, () => String(Object(Symbol('s'))));
assert.sameValue(String(), '');
assert.sameValue(String(undefined), 'undefined');
