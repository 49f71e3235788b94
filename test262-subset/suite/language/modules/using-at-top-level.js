/*---
description: A module's resources are disposed before its importers run
features: [explicit-resource-management, top-level-await]
flags: [module]
---*/
import { open } from './resource_FIXTURE.js';
assert.sameValue(open, false);
