/*---
description: It is noon while the fields that are shown say so
---*/
const period = (options) =>
  new Intl.DateTimeFormat('en', { timeZone: 'UTC', dayPeriod: 'long', hour: 'numeric', ...options })
    .formatToParts(Date.parse('2020-01-01T12:30Z'))
    .at(-1).value;
assert.sameValue(period({}), 'noon');
assert.sameValue(period({ minute: 'numeric' }), 'in the afternoon');
