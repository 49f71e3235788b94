/*---
description: Fields come before a base constructor's defaults, and just after a super call
features: [class-fields-public]
---*/
const log = [];
class Base { a = log.push('base field'); constructor(x = log.push('base default')) {} }
class Derived extends Base {
  b = log.push('derived field');
  constructor() { log.push('before'); super(); log.push('after'); }
}
new Derived();
assert.compareArray(log, ['before', 'base field', 'base default', 'derived field', 'after']);
