/*---
description: Some words are reserved only in strict code
flags: [noStrict]
---*/
for (const word of ['implements', 'package', 'static', 'yield', 'let']) {
  assert.sameValue(Function(`var ${word} = 1; return ${word};`)(), 1);
  assert.throws(SyntaxError, () => Function(`'use strict'; var ${word};`), word);
}
for (const source of ['var enum;']) {
  assert.throws(SyntaxError, () => Function(source), source);
}
