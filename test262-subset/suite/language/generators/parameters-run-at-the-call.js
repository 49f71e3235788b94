/*---
description: Defaults run at the call, and the body at the first next
features: [generators, default-parameters]
---*/
const log = [];
function* g(a = log.push('default')) { log.push('body'); }
const iterator = g();
assert.compareArray(log, ['default']);
iterator.next();
assert.compareArray(log, ['default', 'body']);
