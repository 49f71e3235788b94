/*---
description: Dependencies run once, depth first, before any of the body
flags: [module]
---*/
log.push('main');
import './right_FIXTURE.js';
import { log } from './left_FIXTURE.js';
assert.compareArray(log, ['left', 'right', 'main']);
