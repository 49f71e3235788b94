/*---
description: Tests run in order until one matches, against the original value
---*/
(function () {
  let n = 2;
  const log = [];
  switch (n) {
    case (log.push('a'), (n = 1)): throw new Test262Error('matched the new value');
    case (log.push('b'), 2): break;
    case log.push('c'):
  }
  assert.compareArray(log, ['a', 'b']);
})();
