/*---
description: Units after a numeric one become numeric, and cannot be named
---*/
const { minutes, milliseconds } = new Intl.DurationFormat('en', { hours: 'numeric' }).resolvedOptions();
assert.compareArray([minutes, milliseconds], ['2-digit', 'numeric']);
assert.throws(RangeError, () => new Intl.DurationFormat('en', { hours: 'numeric', seconds: 'long' }));
