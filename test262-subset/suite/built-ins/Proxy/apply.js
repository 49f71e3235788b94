/*---
description: Only a callable target makes a callable proxy, whose trap gets a fresh array
features: [Proxy]
---*/

const trap = { apply: (_, receiver, list) => [receiver, ...list.splice(0)] };
const bound = new Proxy(() => {}, trap).bind('self', 'a', 'b');
assert.compareArray(bound(), ['self', 'a', 'b']);
assert.compareArray(bound(), ['self', 'a', 'b']);
assert.throws(TypeError, () => new Proxy({}, trap)());
