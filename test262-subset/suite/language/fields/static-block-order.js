/*---
description: Static blocks and fields run in order, after every method exists
features: [class-static-block, class-static-fields-public]
---*/
const log = [];
class C {
  static a = log.push('a');
  static { var local = this.last(); log.push(local); }
  static b = log.push(typeof local);
  static last() { return 'block'; }
}
assert.compareArray(log, ['a', 'block', 'undefined']);
