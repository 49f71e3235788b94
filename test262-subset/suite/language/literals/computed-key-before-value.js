/*---
description: A computed key is converted before its value is evaluated
features: [computed-property-names]
---*/
const log = [];
({ [{ toString: () => log.push('key') }]: log.push('value') });
assert.compareArray(log, ['key', 'value']);
