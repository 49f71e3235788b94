/*---
description: A return waits while a finally block yields
features: [generators]
---*/
function* g() {
  try { yield 1; } catch { yield 'caught'; } finally { yield 'cleaning'; }
}
const iterator = g();
iterator.next();
assert.compareArray(Object.values(iterator.return('result')), ['cleaning', false]);
assert.compareArray(Object.values(iterator.next()), ['result', true]);
