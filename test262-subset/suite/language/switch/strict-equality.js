/*---
description: Cases match by strict equality, whatever kind of number is given
---*/
function run(value) {
  switch (value) {
    case 0: return 'zero';
    case 1: return 'one';
    case 1: return 'again';
    case 2: return 'two';
    case 3: return 'three';
  }
  return 'none';
}
assert.compareArray([-0, 0.5 + 0.5, 1.5, '1', true, NaN, 1n].map(run), ['zero', 'one', 'none', 'none', 'none', 'none', 'none']);
