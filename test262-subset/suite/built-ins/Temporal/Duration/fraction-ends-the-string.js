/*---
description: A fraction spills exactly into smaller units, and nothing may follow it
features: [Temporal]
---*/
assert.sameValue(Temporal.Duration.from('-pt1,123456789h').toString(), '-PT1H7M24.4444404S');
for (const text of ['PT1.5H1M', 'P1.5D', 'PT0.1234567891S', 'PT1.S', 'PT.5S']) {
  assert.throws(RangeError, () => Temporal.Duration.from(text), text);
}
