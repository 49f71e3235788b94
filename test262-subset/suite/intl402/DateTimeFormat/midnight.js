/*---
description: Midnight is 0 or 12 by the cycle, and hour12 outranks the cycle
---*/
const clock = { hour: 'numeric', minute: 'numeric', second: 'numeric', timeZone: 'UTC' };
const hour = (locale, hour12) =>
  new Intl.DateTimeFormat(locale, { ...clock, hour12 })
    .formatToParts(0)
    .find((part) => part.type === 'hour').value;
assert.sameValue(hour('en-US', false), '00');
assert.sameValue(hour('en-US-u-hc-h23', true), '12');
assert.sameValue(hour('en-US-u-hc-h11', undefined), '0');
