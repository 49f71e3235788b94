/*---
description: A missing description differs from an empty one
features: [Symbol.prototype.description]
---*/

assert.compareArray([Symbol().description, Symbol('').description, Symbol(null).description], [undefined, '', 'null']);
assert.sameValue(Symbol().toString(), 'Symbol()');
assert.sameValue(Object(Symbol('boxed')).description, 'boxed');
assert.throws(TypeError, () => Symbol.prototype.description);
assert.throws(TypeError, () => Symbol(Symbol()));
