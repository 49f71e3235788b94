/*---
esid: sec-addtokeptobjects
description: A target outlives a collection in the job that made the reference
features: [WeakRef, host-gc-required]
---*/

const reference = new WeakRef({ alive: true });
$262.gc();
assert.sameValue(reference.deref().alive, true);
