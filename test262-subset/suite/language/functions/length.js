/*---
description: Length counts the parameters before the first default or rest
features: [default-parameters, rest-parameters]
---*/
assert.compareArray([(a, b = 1, c) => {}, (a, ...b) => {}, ([a], { b }) => {}, (a, b,) => {}].map((f) => f.length), [1, 1, 2, 2]);
