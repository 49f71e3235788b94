/*---
description: The search for a transition leaves out the instant that it starts from
features: [Temporal]
---*/
const change = Temporal.ZonedDateTime.from('2021-03-28T01:00Z[Europe/London]');
assert.sameValue(change.getTimeZoneTransition('previous').toInstant().toString(), '2020-10-25T01:00:00Z');
assert.sameValue(change.getTimeZoneTransition('next').month, 10);
assert(change.add({ nanoseconds: 1 }).getTimeZoneTransition({ direction: 'previous' }).equals(change));
assert.sameValue(change.withTimeZone('Asia/Tokyo').getTimeZoneTransition('next'), null);
