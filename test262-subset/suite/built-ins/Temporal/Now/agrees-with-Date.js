/*---
description: Temporal.Now has the clock and the zone that Date has
features: [Temporal]
---*/
const before = Date.now();
const now = Temporal.Now.zonedDateTimeISO();
assert(before <= now.epochMilliseconds && now.epochMilliseconds <= Date.now());
assert.sameValue(now.timeZoneId, Temporal.Now.timeZoneId());
assert.sameValue(now.hour, new Date(now.epochMilliseconds).getHours());
assert.sameValue(Temporal.Now.zonedDateTimeISO('+0530').offset, '+05:30');
