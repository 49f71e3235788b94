/*---
description: Freezing does not reach private fields
features: [class-fields-private]
---*/

class Counter {
  #count = 0;
  next() {
    return ++this.#count;
  }
}
const counter = Object.freeze(new Counter());
counter.next();
assert.sameValue(counter.next(), 2);
