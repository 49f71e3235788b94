#!/usr/bin/env badak
/*---
description: A hashbang is a comment at the very start only
features: [hashbang]
flags: [raw]
---*/
if (eval('#! anything\n1') !== 1) throw new Error('eval should accept a hashbang');
let rejected = false;
try { eval(' #!\n'); } catch (thrown) { rejected = thrown instanceof SyntaxError; }
if (!rejected) throw new Error('a hashbang after a space should be rejected');
