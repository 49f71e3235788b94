/*---
description: An optional call of eval does not see local variables
features: [optional-chaining]
---*/
var where = 'global';
(function () {
  const where = 'local';
  assert.sameValue(eval?.('where'), 'global');
  assert.sameValue((eval)('where'), 'local');
})();
