/*---
description: Ties towards an infinity round the two signs differently
---*/
const rounded = (roundingMode) =>
  [2.5, -2.5].map(new Intl.NumberFormat('en', { roundingMode, maximumFractionDigits: 0 }).format);
assert.compareArray(rounded('halfCeil'), ['3', '-2']);
assert.compareArray(rounded('halfFloor'), ['2', '-3']);
assert.compareArray(rounded(undefined), ['3', '-3']);
