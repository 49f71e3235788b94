/*---
description: A sloppy function in a block reaches its var only at its declaration
flags: [noStrict]
---*/
(function () {
  const outer = () => f;
  {
    assert.sameValue(typeof f, 'function');
    assert.sameValue(outer(), undefined);
    function f() {}
    f = 'block only';
  }
  assert.sameValue(typeof f, 'function');
})();
