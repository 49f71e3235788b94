/*---
description: A sum uses no unit above those of its operands
features: [Temporal]
---*/
assert.sameValue(Temporal.Duration.from('PT50M').add('PT50M').toString(), 'PT100M');
assert.sameValue(Temporal.Duration.from('P1D').subtract('PT1S').toString(), 'PT23H59M59S');
assert.throws(RangeError, () => Temporal.Duration.from('P1W').add('P1D'));
