/*---
description: A default names an anonymous function after its variable, not its key
features: [destructuring-binding]
---*/
const { key: variable = () => {}, plain = class {} } = {};
const [element = function () {}] = [];
assert.compareArray([variable.name, plain.name, element.name], ['variable', 'plain', 'element']);
