/*---
description: A sloppy eval adds a deletable var to the calling function
flags: [noStrict]
---*/
var x = 'global';
(function () {
  const read = () => x;
  assert.sameValue(read(), 'global');
  eval('var x = "local"');
  assert.sameValue(read(), 'local');
  assert(delete x);
  assert.sameValue(read(), 'global');
})();
