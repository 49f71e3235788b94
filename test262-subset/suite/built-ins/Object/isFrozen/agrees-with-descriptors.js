/*---
description: The answers are those that the descriptors give, however the object is stored and came to be restricted
---*/

class Private {
  #hidden = 1;
}
const many = () => Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`key${i}`, i]));
const makers = [
  () => ({ a: 1, [Symbol()]: 2 }),
  () => ({ get a() {}, set 0(value) {} }),
  () => new Private(),
  () => Object.setPrototypeOf(new Private(), null),
  () => function () {},
  () => /a/,
  () => [],
  () => [, , ],
  () => [, 1.5, , ],
  () => ({ 0: 1 }),
  () => ({ 1e6: 1, 2e6: 2 }),
  many,
];
const each = (descriptor, skipped) => (object) => {
  for (const key of Reflect.ownKeys(object).slice(skipped)) {
    Reflect.defineProperty(object, key, descriptor);
  }
};
const changes = [
  () => {},
  Object.seal,
  Object.freeze,
  each({ configurable: false }, 0),
  each({ configurable: false, writable: false }, 0),
  each({ configurable: false, writable: false }, 1),
  (object) => Reflect.ownKeys(object).forEach((key) => Reflect.deleteProperty(object, key)),
];

for (const make of makers) {
  for (const first of changes) {
    for (const second of changes) {
      const object = make();
      first(object);
      second(Object.preventExtensions(object));
      const all = Reflect.ownKeys(object).map((key) => Object.getOwnPropertyDescriptor(object, key));
      const sealed = all.every((own) => !own.configurable);
      assert.sameValue(Object.isSealed(object), sealed, `${make}`);
      assert.sameValue(Object.isFrozen(object), sealed && all.every((own) => !own.writable), `${make}`);
    }
  }
}
