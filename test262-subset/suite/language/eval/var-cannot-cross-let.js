/*---
description: An eval's var cannot be hoisted past a let, but can past a catch parameter
features: [let]
flags: [noStrict]
---*/
assert.throws(SyntaxError, () => { let x; { eval('var x'); } });
(function () {
  try { throw 1; } catch (x) { eval('var x = 2'); assert.sameValue(x, 2); }
  assert.sameValue(x, undefined);
})();
