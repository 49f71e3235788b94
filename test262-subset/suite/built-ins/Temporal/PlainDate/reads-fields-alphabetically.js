/*---
description: The calendar comes first, then the fields by name, then the options
features: [Temporal]
---*/
const log = [];
const watch = (object) => new Proxy(object, { get: (target, key) => (log.push(key), target[key]) });
Temporal.PlainDate.from(watch({ year: 2020, month: 1, day: 1 }), watch({}));
assert.compareArray(log, ['calendar', 'day', 'month', 'monthCode', 'year', 'overflow']);
