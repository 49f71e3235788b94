/*---
description: A private field can be a target of patterns, loops and logical assignment
features: [class-fields-private, optional-chaining, logical-assignment-operators]
---*/
class C {
  #x;
  run() {
    const seen = [(this.#x ??= 1)];
    [this.#x] = [2];
    seen.push(this?.#x, null?.#x);
    for (this.#x of [3]) seen.push(this.#x);
    return seen;
  }
}
assert.compareArray(new C().run(), [1, 2, undefined, 3]);
