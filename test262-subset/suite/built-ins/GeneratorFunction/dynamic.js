/*---
description: The constructor compiles a generator, in whose parameters yield is an error
features: [generators]
---*/

const GeneratorFunction = function* () {}.constructor;
assert.compareArray([...GeneratorFunction('a', 'yield a; yield a + 1')(1)], [1, 2]);
assert.sameValue(String(GeneratorFunction()), 'function* anonymous(\n) {\n\n}');
assert.throws(SyntaxError, () => GeneratorFunction('a = yield', ''));
