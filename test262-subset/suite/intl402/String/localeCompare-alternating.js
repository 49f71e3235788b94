/*---
description: Calls with different locales and options do not affect each other
---*/
for (let round = 0; round < 3; round++) {
  assert.sameValue('ä'.localeCompare('z', 'sv'), 1);
  assert.sameValue('ä'.localeCompare('z', 'de'), -1);
  assert.sameValue('ä'.localeCompare('a', 'de', { sensitivity: 'base' }), 0);
  assert.sameValue('ä'.localeCompare('a', 'de'), 1);
}
