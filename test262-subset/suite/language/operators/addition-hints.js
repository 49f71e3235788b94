/*---
description: Addition asks with the default hint, templates for a string, and the rest for a number
features: [Symbol.toPrimitive, template]
---*/
const hints = [];
const probe = { [Symbol.toPrimitive]: (hint) => hints.push(hint) };
[probe + '', `${probe}`, +probe, probe == 1, probe < 1, {}[probe]];
assert.compareArray(hints, ['default', 'string', 'number', 'default', 'number', 'string']);
