/*---
description: The return value is given once, and later calls echo their argument
features: [generators]
---*/

const generator = (function* () { return 'result'; })();
assert.compareArray(Object.values(generator.next()), ['result', true]);
assert.compareArray(Object.values(generator.next(1)), [undefined, true]);
assert.compareArray(Object.values(generator.return(2)), [2, true]);
assert.throws(RangeError, () => generator.throw(new RangeError()));
