/*---
description: Any well-formed string can name an export
features: [arbitrary-module-namespace-names]
flags: [module]
---*/
const value = 1;
export { value as 'a b', value as '*', value as '0' };
import { '*' as star } from './string-names.js';
import * as self from './string-names.js';
assert.compareArray([star, self['a b'], self[0]], [1, 1, 1]);
