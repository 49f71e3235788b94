/*---
description: Names may use astral letters and joiners, and are not normalised
---*/
const 𝒜 = 1, é = 2, e\u0301 = 3, a\u200d = 4, ℮ = 5;
assert.compareArray([\u{1d49c}, \u00e9, e\u0301, a\u200d, \u212e], [1, 2, 3, 4, 5]);
