/*---
description: Arithmetic wraps, ignores days, and stays exact for huge durations
features: [Temporal]
---*/
const time = new Temporal.PlainTime(0, 30);
assert.sameValue(time.subtract('P3DT1H').toString(), '23:30:00');
assert.sameValue(time.add({ seconds: Number.MAX_SAFE_INTEGER }).toString(), '08:06:31');
assert.sameValue(new Temporal.PlainTime(23, 59, 30).round('minute').toString(), '00:00:00');
