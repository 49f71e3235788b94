/*---
description: A jump out of nested blocks restores the outer variables
features: [let]
---*/
(function () {
  let x = 'outer';
  const readers = [() => x];
  out: {
    let x = 'middle';
    readers.push(() => x);
    {
      let x = 'inner';
      readers.push(() => x);
      break out;
    }
  }
  readers.push(() => x);
  assert.compareArray(readers.map((read) => read()), ['outer', 'middle', 'inner', 'outer']);
})();
