/*---
description: As on the web, a sloppy function's caller can be read, and never reveals a strict function
features: [caller]
flags: [noStrict]
---*/

function callee() {
  return callee.caller;
}
function strictCaller() {
  'use strict';
  return [callee()][0];
}
assert.notSameValue(typeof strictCaller(), 'function');
assert.sameValue(callee.arguments, null);
