/*---
description: In sloppy code let is a name wherever it cannot start a declaration
features: [let]
flags: [noStrict]
---*/
var let = 1;
let = let + 1;
assert.sameValue(let, 2);
for (let in { key: 0 });
assert.sameValue(let, 'key');
for (const source of ['if (0) let\n[a] = 0', 'for (let of []);']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
