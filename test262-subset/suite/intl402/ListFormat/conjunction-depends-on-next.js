/*---
description: Spanish changes its conjunction before the sound of an i
---*/
const format = new Intl.ListFormat('es');
assert.sameValue(format.format(['padres', 'hijos']), 'padres e hijos');
assert.sameValue(format.formatToParts(['agua', 'hielo'])[1].value, ' y ');
