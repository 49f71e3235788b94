/*---
description: Both operands are evaluated before either is converted
---*/
const log = [];
const operand = (name) => (log.push(name), { valueOf: () => log.push(`convert ${name}`) });
operand('a') * operand('b');
assert.compareArray(log, ['a', 'b', 'convert a', 'convert b']);
