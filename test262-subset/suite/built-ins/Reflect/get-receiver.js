/*---
description: A getter gets the receiver that was given, even undefined
features: [Reflect]
---*/

const object = { get self() { 'use strict'; return this; } };
assert.sameValue(Reflect.get(object, 'self'), object);
assert.sameValue(Reflect.get(object, 'self', undefined), undefined);
assert.sameValue(Reflect.get(object, 'self', 5), 5);
