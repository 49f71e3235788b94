/*---
description: toJSON works on any object, and is null for a time that is not finite
---*/
const { toJSON } = Date.prototype;
assert.sameValue(toJSON.call({ toISOString: () => 7 }), 7);
assert.sameValue(toJSON.call({ valueOf: () => -Infinity }), null);
assert.sameValue(JSON.stringify([new Date(NaN), new Date(0)]), '[null,"1970-01-01T00:00:00.000Z"]');
