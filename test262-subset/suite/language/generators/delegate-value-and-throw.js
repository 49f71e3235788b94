/*---
description: Delegation forwards a throw, and evaluates to the inner return value
features: [generators]
---*/
function* inner() {
  try { yield; } catch (thrown) { return `${thrown}!`; }
}
const iterator = (function* () { yield yield* inner(); })();
iterator.next();
assert.compareArray(Object.values(iterator.throw('ouch')), ['ouch!', false]);
