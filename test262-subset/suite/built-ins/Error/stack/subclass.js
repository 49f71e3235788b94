/*---
description: As in V8, the constructors of a subclass are left out of the stack
features: [class]
---*/

class Base extends Error {}
class Specific extends Base {
  constructor() {
    super('specific');
  }
}
function make() {
  return new Specific();
}
assert(make().stack.split('\n')[1].startsWith('    at make ('));
