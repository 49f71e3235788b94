/*---
description: Short names of the IANA database are zones, and other abbreviations are not
features: [Temporal]
---*/
const at = (zone) => new Temporal.ZonedDateTime(0n, zone);
assert.compareArray(['est', 'ROC', 'GMT+0'].map((zone) => at(zone).offset), ['-05:00', '+08:00', '+00:00']);
for (const zone of ['PST', 'GMT+1', 'Z', 'SystemV/EST5', 'Asia/\u212Aolkata']) {
  assert.throws(RangeError, () => at(zone), zone);
}
