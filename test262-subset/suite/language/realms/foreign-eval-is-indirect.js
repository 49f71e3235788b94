/*---
description: Another realm's eval is never a direct eval
features: [cross-realm]
flags: [noStrict]
---*/
const other = $262.createRealm().global;
other.where = 'other';
(function (eval, where) {
  assert.sameValue(eval('where'), 'other');
})(other.eval, 'local');
