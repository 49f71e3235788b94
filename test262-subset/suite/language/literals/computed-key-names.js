/*---
description: Functions take their names from computed keys
features: [computed-property-names, Symbol]
---*/
const [described, bare] = [Symbol('tag'), Symbol()];
const o = { [described]() {}, [bare]: () => {}, [1 + 1]: class {}, ['x']: function own() {} };
assert.compareArray([o[described].name, o[bare].name, o[2].name, o.x.name], ['[tag]', '', '2', 'own']);
