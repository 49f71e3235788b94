/*---
description: A field ignores an inherited setter
features: [class-fields-public]
includes: [propertyHelper.js]
---*/
class Base { set x(value) { throw new Test262Error('assigned'); } }
class Derived extends Base { x; }
verifyProperty(new Derived(), 'x', { value: undefined, writable: true, enumerable: true });
