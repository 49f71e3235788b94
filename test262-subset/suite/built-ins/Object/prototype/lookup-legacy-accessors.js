/*---
description: The search for an accessor stops at the first property of that name
features: [__getter__, __setter__]
---*/

const get = () => 1;
const child = Object.create(Object.defineProperty({}, 'x', { get }));
assert.sameValue(child.__lookupGetter__('x'), get);
assert.sameValue(child.__lookupSetter__('x'), undefined);
Object.defineProperty(child, 'x', { value: 1 });
assert.sameValue(child.__lookupGetter__('x'), undefined);
