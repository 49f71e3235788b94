/*---
description: The message and the cause are read before the errors
features: [AggregateError, error-cause]
---*/

const seen = [];
new AggregateError(
  { *[Symbol.iterator]() { seen.push('errors'); } },
  { toString: () => seen.push('message') },
  { get cause() { return seen.push('cause'); } },
);
assert.compareArray(seen, ['message', 'cause', 'errors']);
