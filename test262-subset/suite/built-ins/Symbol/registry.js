/*---
description: keyFor knows only the symbols that came from Symbol.for
features: [Symbol]
---*/

const registered = Symbol.for('key');
assert.sameValue(Symbol.for({ toString: () => 'key' }), registered);
assert.sameValue(Symbol.keyFor(registered), 'key');
assert.sameValue(Symbol.keyFor(Symbol('key')), undefined);
assert.notSameValue(Symbol.for('Symbol.iterator'), Symbol.iterator);
assert.throws(TypeError, () => Symbol.keyFor(Object(registered)));
