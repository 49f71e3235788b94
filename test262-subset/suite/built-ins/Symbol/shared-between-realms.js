/*---
description: Realms share the registry and the well-known symbols
features: [Symbol, cross-realm]
---*/

const other = $262.createRealm().global.Symbol;
assert.notSameValue(other, Symbol);
assert.sameValue(other.for('shared'), Symbol.for('shared'));
assert.sameValue(other.species, Symbol.species);
