/*---
description: A script whose declarations clash creates none of them
features: [let]
---*/
let taken;
assert.throws(SyntaxError, () => $262.evalScript('var fresh; let other; var taken;'));
assert.sameValue('fresh' in globalThis, false);
assert.sameValue(typeof other, 'undefined');
assert.throws(SyntaxError, () => $262.evalScript('let undefined;'));
