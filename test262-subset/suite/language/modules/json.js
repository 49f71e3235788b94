/*---
description: A JSON module has only a default export, shared by all imports
features: [json-modules, import-attributes]
flags: [module]
---*/
import data from './data_FIXTURE.json' with { type: 'json' };
import * as ns from './data_FIXTURE.json' with { 'type': 'json', };
assert.compareArray(Object.keys(ns), ['default']);
assert.sameValue(ns.default, data);
assert.compareArray(Object.keys(data), ['list', '__proto__']);
