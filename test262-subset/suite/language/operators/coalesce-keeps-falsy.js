/*---
description: Only null and undefined fall through ??
features: [coalesce-expression]
---*/
assert.compareArray([0 ?? 1, '' ?? 1, false ?? 1, NaN ?? 1, null ?? undefined ?? 1], [0, '', false, NaN, 1]);
