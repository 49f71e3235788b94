/*---
description: In a cycle functions are ready early, vars are undefined and constants are dead
flags: [module]
---*/
import { seen } from './cycle_FIXTURE.js';
export function hoisted() { return 'ready'; }
export var variable = 1;
export const constant = 2;
assert.compareArray(seen, ['ready', undefined, 'ReferenceError']);
