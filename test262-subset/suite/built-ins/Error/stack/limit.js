/*---
description: As in V8, stackTraceLimit bounds the frames, and a non-number turns the stack off
---*/

const stackAt = (depth) => (depth === 0 ? new Error('e').stack : [stackAt(depth - 1)][0]);
assert.sameValue(stackAt(20).split('\n').length, 11);
Error.stackTraceLimit = 2.9;
assert.sameValue(stackAt(20).split('\n').length, 3);
Error.stackTraceLimit = -1;
assert.sameValue(stackAt(20), 'Error: e');
Error.stackTraceLimit = '5';
assert.sameValue(stackAt(20), undefined);
