/*---
description: Singular names are not fields of a duration
features: [Temporal]
---*/
assert.throws(TypeError, () => Temporal.Duration.from({ day: 1 }));
assert.sameValue(Temporal.Duration.from({ day: 1, hours: 2 }).toString(), 'PT2H');
assert.sameValue(Temporal.Duration.from('P1DT2H').with({ days: -3, hours: 0 }).toString(), '-P3D');
