/*---
description: A finally block can put off a return
features: [generators]
---*/

const generator = (function* () {
  try {
    yield 1;
  } finally {
    yield 'cleaning';
  }
})();
generator.next();
assert.compareArray(Object.values(generator.return('kept')), ['cleaning', false]);
assert.compareArray(Object.values(generator.next()), ['kept', true]);
