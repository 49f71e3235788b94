/*---
description: A skipped time moves by the length of the gap, forwards by default
features: [Temporal]
---*/
const skipped = Temporal.PlainDateTime.from('2021-10-03T02:15');
const time = (disambiguation) => skipped.toZonedDateTime('Australia/Lord_Howe', { disambiguation }).toPlainTime().toString();
assert.compareArray([undefined, 'earlier', 'later'].map(time), ['02:45:00', '01:45:00', '02:45:00']);
assert.throws(RangeError, () => time('reject'));
