/*---
description: Calling the constructor on an object that inherits from it makes that usable
---*/
const heir = Object.create(Intl.NumberFormat.prototype);
assert.sameValue(Intl.NumberFormat.call(heir, 'de'), heir);
assert.sameValue(heir.format(1.5), '1,5');
assert.throws(TypeError, () => heir.formatToParts(1.5));
