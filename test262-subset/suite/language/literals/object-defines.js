/*---
description: A literal defines its properties, so inherited setters do not run
---*/
Object.defineProperty(Object.prototype, 'trap', { set() { throw new Test262Error('assigned'); }, configurable: true });
assert.sameValue({ trap: 1 }.trap, 1);
assert.sameValue({ ...{ trap: 2 } }.trap, 2);
delete Object.prototype.trap;
