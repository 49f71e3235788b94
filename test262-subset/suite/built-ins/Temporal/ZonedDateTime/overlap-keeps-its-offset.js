/*---
description: Changing or rounding a repeated time stays on the same side of the change
features: [Temporal]
---*/
const second = Temporal.ZonedDateTime.from('2021-11-07T01:20-05:00[America/New_York]');
assert.sameValue(second.with({ minute: 5 }).offset, '-05:00');
assert.sameValue(second.round('hour').offset, '-05:00');
assert.sameValue(second.with({ minute: 5 }, { offset: 'ignore' }).offset, '-04:00');
assert.sameValue(second.add({ minutes: 1 }).offset, '-05:00');
