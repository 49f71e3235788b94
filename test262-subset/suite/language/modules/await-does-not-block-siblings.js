/*---
description: While a module awaits, its siblings run and its importers wait
features: [top-level-await]
flags: [module]
---*/
import './waiter_FIXTURE.js';
import { log } from './left_FIXTURE.js';
assert.compareArray(log, ['slow starts', 'left', 'slow ends', 'waiter']);
