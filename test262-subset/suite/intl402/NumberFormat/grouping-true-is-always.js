/*---
description: Spanish groups four digits only when grouping is asked for
---*/
assert.sameValue((1234).toLocaleString('es'), '1234');
assert.sameValue((1234).toLocaleString('es', { useGrouping: true }), '1.234');
assert.sameValue((1234).toLocaleString('es', { useGrouping: 'false' }), '1234');
