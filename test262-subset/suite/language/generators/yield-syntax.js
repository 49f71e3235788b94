/*---
description: Yield is a keyword in a generator, but not in functions nested in it
features: [generators]
flags: [noStrict]
---*/
for (const source of [
  'function* g(a = yield) {}',
  'function* g() { 1 + yield; }',
  'function* g() { yield\n* 1; }',
  '(function* yield() {})',
  'function* g() { (a = yield) => 1; }',
]) {
  assert.throws(SyntaxError, () => Function(source), source);
}
assert.compareArray([...(function* () { yield (function (yield) { return yield; })(1); yield /a/.source; })()], [1, 'a']);
