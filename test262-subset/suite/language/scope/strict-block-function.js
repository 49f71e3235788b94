/*---
description: In strict code a function belongs to its block, and is hoisted within it
flags: [onlyStrict]
---*/
{
  assert.sameValue(inner(), 1);
  function inner() { return 1; }
}
assert.sameValue(typeof inner, 'undefined');
