/*---
description: Private fields live on the proxy itself, even a revoked one
features: [Proxy, class-fields-private]
---*/

class Stamp extends function (object) { return object; } {
  #mark = 1;
  static bump(object) {
    return ++object.#mark;
  }
}
const target = {};
const { proxy, revoke } = Proxy.revocable(target, {});
revoke();
new Stamp(proxy);
assert.sameValue(Stamp.bump(proxy), 2);
assert.throws(TypeError, () => Stamp.bump(target));
