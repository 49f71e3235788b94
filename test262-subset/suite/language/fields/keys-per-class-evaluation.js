/*---
description: Each evaluation of a class keeps its own computed keys
features: [class-fields-public]
---*/
const classes = [];
for (var key of ['a', 'b']) classes.push(class { [key] = () => {}; });
assert.compareArray([new classes[0]().a.name, new classes[1]().b.name], ['a', 'b']);
