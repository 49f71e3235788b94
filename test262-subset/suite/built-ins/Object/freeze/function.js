/*---
description: Freezing a function covers the properties it was born with
includes: [propertyHelper.js]
---*/

function plain() {}
Object.freeze(plain);
verifyProperty(plain, 'prototype', { writable: false });
verifyProperty(plain, 'name', { value: 'plain', configurable: false });
verifyProperty(Object.freeze(Math.max), 'length', { value: 2, configurable: false });
