/*---
description: Fields may be called get, static or async
features: [class-fields-public]
---*/
class C {
  get; static = 1; async
  m() { return 2; }
  static static
}
assert.compareArray(Object.keys(new C()), ['get', 'static', 'async']);
assert.sameValue(new C().m(), 2);
assert(Object.hasOwn(C, 'static'));
