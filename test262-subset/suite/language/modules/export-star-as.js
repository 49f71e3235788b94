/*---
description: A re-exported namespace is the same object, and makes no local name
features: [export-star-as-namespace-from-module]
flags: [module]
---*/
export * as counter from './counter_FIXTURE.js';
import * as direct from './counter_FIXTURE.js';
import { counter as indirect } from './export-star-as.js';
assert.sameValue(indirect, direct);
assert.sameValue(typeof counter, 'undefined');
