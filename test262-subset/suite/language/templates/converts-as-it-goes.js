/*---
description: Each substitution is converted before the next is evaluated
features: [template]
---*/
const list = [1];
assert.sameValue(`${list}|${list.push(2)}|${list}`, '1|2|1,2');
assert.throws(TypeError, () => `${Symbol()}`);
