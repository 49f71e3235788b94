/*---
description: A catch with no binding declares nothing
features: [optional-catch-binding]
---*/
let e = 'outer';
try { throw 'thrown'; } catch { assert.sameValue(e, 'outer'); }
for (const source of [
  'try {} catch () {}',
  'try {}',
  'try {} catch (e) { let e; }',
  'try {} catch ([e]) { var e; }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
