/*---
description: A dynamic function sees neither its maker's variables and strictness nor its own name
---*/

(function () {
  'use strict';
  const local = 1;
  assert.sameValue(Function('return typeof local')(), 'undefined', `local is ${local} here`);
  assert.sameValue(Function('return this')(), globalThis);
  assert.sameValue(Function('return typeof anonymous')(), 'undefined');
})();
