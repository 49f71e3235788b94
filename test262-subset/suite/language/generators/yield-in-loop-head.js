/*---
description: A loop resumes in whichever part of its head it stopped
features: [generators, let]
---*/
function* g() {
  for (let i = (yield 'init', 0); yield 'test', i < 1; yield 'update', i++) yield 'body';
  switch (yield 'subject') {
    case (yield 'case', 1): break;
    default: yield 'default';
  }
}
assert.compareArray([...g()], ['init', 'test', 'body', 'update', 'test', 'subject', 'case', 'default']);
